package org.bukkit.plugin;

import org.bukkit.event.Event;
import org.bukkit.event.Listener;
import org.jspecify.annotations.Nullable;

public interface PluginManager {
    void registerEvents(Listener listener, Plugin plugin);

    @Nullable
    Plugin getPlugin(String name);

    void callEvent(Event event);
}
