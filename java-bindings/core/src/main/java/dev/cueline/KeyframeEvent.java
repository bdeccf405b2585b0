package dev.cueline;

/** A playback reached a keyframe. */
public sealed interface KeyframeEvent extends PlaybackEvent permits EventRow {
    /** The keyframe reached. */
    Keyframe keyframe();
}
