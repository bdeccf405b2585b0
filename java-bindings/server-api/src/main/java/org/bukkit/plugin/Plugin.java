package org.bukkit.plugin;

import java.io.File;
import java.util.logging.Logger;
import org.bukkit.Server;

public interface Plugin {
    String getName();

    Server getServer();

    Logger getLogger();

    File getDataFolder();

    boolean isEnabled();
}
