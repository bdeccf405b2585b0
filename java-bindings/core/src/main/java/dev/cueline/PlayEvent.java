package dev.cueline;

/** A playback began. */
public sealed interface PlayEvent extends PlaybackEvent permits EventRecord {
    /** How long a renderer should take to blend it in. */
    float blendTicks();
    /** Its share of the pose. */
    float weight();
    /** Ticks per step. */
    double speed();
    /** Above 0 when it starts part of the way in or resumes, and below 0 by the length of a start delay. */
    float positionTicks();
    /** The loop mode in force. */
    LoopMode loopMode();
}
