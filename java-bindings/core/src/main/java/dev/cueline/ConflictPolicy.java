package dev.cueline;

/** What an incoming animation does when its priority equals that of the one playing. */
public enum ConflictPolicy {
    /** It takes the channel. */
    REPLACE,
    /** It is refused. */
    REJECT
}
