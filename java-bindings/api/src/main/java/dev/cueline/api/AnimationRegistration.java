package dev.cueline.api;

import java.util.List;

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

    /** What is wrong with a definition that was accepted all the same, such as an action line that does not compile. */
    default List<String> warnings() {
        return List.of();
    }

    /** False once it is closed, replaced or revoked. */
    boolean active();

    /** Takes it away. If it is no longer active this changes nothing. Running playbacks go on. */
    @Override
    void close();
}
