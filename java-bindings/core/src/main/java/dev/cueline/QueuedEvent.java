package dev.cueline;

/** A playback began to wait for its channel. */
public sealed interface QueuedEvent extends PlaybackEvent permits EventRecord {
    /** The {@link #playbackId} of the playback whose {@code then} queued it, or 0 if a call or a restore did. */
    int leaderId();
}
