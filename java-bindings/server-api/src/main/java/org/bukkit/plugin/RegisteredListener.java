package org.bukkit.plugin;

import org.bukkit.event.EventPriority;
import org.bukkit.event.Listener;

public class RegisteredListener {
    private final Plugin plugin;

    public RegisteredListener(
            Listener listener, EventExecutor executor, EventPriority priority, Plugin plugin, boolean ignoreCancelled) {
        this.plugin = plugin;
    }

    public Plugin getPlugin() {
        return plugin;
    }
}
