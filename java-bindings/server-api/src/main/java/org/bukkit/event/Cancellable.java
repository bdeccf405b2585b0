package org.bukkit.event;

public interface Cancellable {
    boolean isCancelled();

    /** Abstract on a server. Here an event has it only if a test cancels it. */
    default void setCancelled(boolean isCancelled) {
        throw new UnsupportedOperationException();
    }
}
