package dev.cueline.api;

/** What an incoming animation does when one of equal priority is playing. */
public enum AnimationConflictPolicy {
    /** It takes the channel. */
    REPLACE,
    /** It gives way. */
    REJECT
}
