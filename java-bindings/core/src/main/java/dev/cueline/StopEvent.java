package dev.cueline;

/** A playback ended. */
public sealed interface StopEvent extends PlaybackEvent permits EventRecord {
    /** Why it ended. */
    StopReason reason();
}
