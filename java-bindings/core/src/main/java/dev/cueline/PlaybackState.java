package dev.cueline;

/** Where a playback is in its life. */
public enum PlaybackState {
    /** It has not ended, though it may be paused, or waiting in a queue. */
    PLAYING,
    /** It ended with {@link StopReason#FINISHED}. */
    FINISHED,
    /** It ended for any other reason, or was dropped from a queue. */
    CANCELLED
}
