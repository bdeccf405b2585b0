package dev.cueline;

/** One step's movement in the actor's own frame, where +Z is forward. */
public sealed interface RootMotionEvent extends Event permits EventRecord {
    /** Sideways. */
    float xBlocks();
    /** Up. */
    float yBlocks();
    /** Forward. */
    float zBlocks();
    /** The turn about the vertical axis. */
    float yawDegrees();
}
