package dev.cueline.api.internal;

import org.bukkit.event.HandlerList;
import org.bukkit.plugin.RegisteredListener;

/** Tells the plugin when an event gains a listener, so that until then no step pays for Bukkit's events. */
public final class WatchedHandlerList extends HandlerList {
    @Override
    public synchronized void register(RegisteredListener listener) {
        super.register(listener);
        Backends.current().startCallingEvents();
    }
}
