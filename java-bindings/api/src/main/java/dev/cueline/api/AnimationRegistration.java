package dev.cueline.api;

/** Something that a plugin has added, or the reason why it could not. */
public interface AnimationRegistration extends AutoCloseable {
    /** Whether it was accepted. */
    default boolean successful() {
        return reasonKey().isEmpty();
    }

    /** The id of the definition or stage; empty for a listener. */
    String definitionId();

    /** Why it was refused; empty if it was not. */
    String reasonKey();

    /** False once it is closed, replaced or revoked. */
    boolean active();

    /** Takes it away. If it is no longer active this changes nothing. Running playbacks go on. */
    @Override
    void close();
}
