package dev.cueline.host.world;

/** A call named an entity or block that has left the world. */
public final class ObjectGoneException extends IllegalStateException {
    private static final long serialVersionUID = 1;

    public ObjectGoneException() {
        super("the entity or block is no longer in the world");
    }
}
