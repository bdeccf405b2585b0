package dev.cueline.api;

/** The broad cause of a failure. More may be added. */
public enum FailureKind {
    /** The plugin is not running. */
    UNAVAILABLE,
    /** Nothing has that name. */
    NOT_FOUND,
    /** An argument or a file makes no sense, or passes a limit. */
    INVALID_INPUT,
    /** The request was sound, but lost its channel, its owner or its entity. */
    REJECTED,
    /** A fault in Cueline. */
    INTERNAL_ERROR
}
