package dev.cueline;

/** A commanded playback was paused, resumed, given a new speed or moved. */
public sealed interface ChangeEvent extends PlaybackEvent permits EventRecord {
    /** Where it was once the call had been made. */
    float positionTicks();
    /** Ticks per step, when it is not paused. */
    double speed();
    /** Whether it is held where it is. */
    boolean isPaused();
}
