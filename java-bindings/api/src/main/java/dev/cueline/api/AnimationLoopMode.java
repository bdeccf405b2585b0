package dev.cueline.api;

/** What a playback does at the end of its timeline. */
public enum AnimationLoopMode {
    /** It finishes. */
    ONCE,
    /** It starts over. */
    LOOP,
    /** It stays there until it is stopped. */
    HOLD,
    /** It turns round. */
    PING_PONG
}
