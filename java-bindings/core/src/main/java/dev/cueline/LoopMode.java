package dev.cueline;

/** What a playback does when it reaches the duration. */
public enum LoopMode {
    /** Fires the last keyframes and stops. */
    ONCE,
    /** Starts again, with a period of exactly the duration. */
    LOOP,
    /** Stays at the end until it is stopped. */
    HOLD,
    /** Runs back and forth, firing keyframes in both directions. */
    PING_PONG
}
