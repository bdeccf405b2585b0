package org.bukkit.event;

public interface Cancellable {
    boolean isCancelled();
}
