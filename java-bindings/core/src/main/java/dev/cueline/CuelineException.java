package dev.cueline;

/** A call was refused, and changed nothing. */
public final class CuelineException extends RuntimeException {
    private static final long serialVersionUID = 1;

    /** The kinds of refusal. More may be added. */
    public enum Code {
        /** The engine or the batch is closed. */
        CLOSED,
        /** The owner is closed. */
        OWNER_REVOKED,
        /** The actor was removed. */
        ACTOR_REMOVED,
        /** Nothing has that name. The message suggests one that exists. */
        NOT_FOUND,
        /** An argument makes no sense, such as a negative speed. */
        INVALID,
        /** The call would pass one of the engine's limits. */
        LIMIT,
        /** Another thread is using the batch, or one of its own listeners tried to step it. */
        BUSY,
        /** A fault in Cueline. The engine can still be used. */
        INTERNAL,
        /** The native library could not be loaded. */
        UNAVAILABLE
    }

    /** The kind of refusal. */
    private final Code code;

    CuelineException(Code code, String message) {
        super(message);
        this.code = code;
    }

    /** Why the call was refused. */
    public Code code() {
        return code;
    }
}
