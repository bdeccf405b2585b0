package dev.cueline;

/** A playback ended. */
public sealed interface StopEvent extends PlaybackEvent permits EventRow {
    /** Why it ended. */
    StopReason reason();
}
