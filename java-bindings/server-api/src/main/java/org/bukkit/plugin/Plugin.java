package org.bukkit.plugin;

import io.papermc.paper.plugin.lifecycle.event.LifecycleEventManager;
import java.io.File;
import java.util.logging.Logger;
import org.bukkit.Server;

public interface Plugin {
    String getName();

    Server getServer();

    Logger getLogger();

    File getDataFolder();

    boolean isEnabled();

    PluginDescriptionFile getDescription();

    LifecycleEventManager<Plugin> getLifecycleManager();
}
