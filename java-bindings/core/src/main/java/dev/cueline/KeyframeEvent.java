package dev.cueline;

/** A playback reached a keyframe. */
public sealed interface KeyframeEvent extends PlaybackEvent permits EventRecord {
    /** The keyframe reached. */
    Keyframe keyframe();
}
