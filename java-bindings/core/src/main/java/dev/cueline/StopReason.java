package dev.cueline;

/** Why a playback ended. */
public enum StopReason {
    /** It reached its end, or its keep time. */
    FINISHED,
    /** It was cancelled or stopped, or its controller was reset or detached. */
    CANCELLED,
    /** One of equal priority took its channel, or another model or clip took its place. */
    REPLACED,
    /** One of higher priority took its channel, a command suspended its layer, or the actor died. */
    PREEMPTED,
    /** Its layer left the state. */
    STATE_LEFT,
    /** Its weight fell to 0. It gets a new play if that changes. */
    WEIGHT_ZERO,
    /** The actor was removed, or the engine closed. */
    ENTITY_REMOVED,
    /** The owner that started it was revoked. */
    OWNER_REVOKED
}
