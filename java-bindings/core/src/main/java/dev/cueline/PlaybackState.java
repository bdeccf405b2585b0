package dev.cueline;

/** Where a playback is in its life. */
public enum PlaybackState {
    /** It has not ended, though it may be paused. */
    PLAYING,
    /** It ended with {@link StopReason#FINISHED}. */
    FINISHED,
    /** It ended for any other reason. */
    CANCELLED
}
