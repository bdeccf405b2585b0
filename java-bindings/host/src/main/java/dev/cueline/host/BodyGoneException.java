package dev.cueline.host;

/** A call named an entity or block that has left the world. */
public final class BodyGoneException extends IllegalStateException {
    private static final long serialVersionUID = 1;

    public BodyGoneException() {
        super("the entity or block is no longer in the world");
    }
}
