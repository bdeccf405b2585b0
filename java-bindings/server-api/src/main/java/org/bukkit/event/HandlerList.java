package org.bukkit.event;

import java.util.List;
import java.util.concurrent.CopyOnWriteArrayList;
import org.bukkit.plugin.Plugin;
import org.bukkit.plugin.RegisteredListener;

public class HandlerList {
    private static final List<HandlerList> ALL = new CopyOnWriteArrayList<>();

    private final List<RegisteredListener> listeners = new CopyOnWriteArrayList<>();

    @SuppressWarnings("this-escape")
    public HandlerList() {
        ALL.add(this);
    }

    public static void unregisterAll(Plugin plugin) {
        ALL.forEach(
                list -> list.listeners.removeIf(listener -> listener.getPlugin().equals(plugin)));
    }

    public synchronized void register(RegisteredListener listener) {
        listeners.add(listener);
    }

    public RegisteredListener[] getRegisteredListeners() {
        return listeners.toArray(RegisteredListener[]::new);
    }
}
