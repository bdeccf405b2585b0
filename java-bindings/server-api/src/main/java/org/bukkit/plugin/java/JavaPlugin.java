package org.bukkit.plugin.java;

import io.papermc.paper.plugin.lifecycle.event.LifecycleEventManager;
import java.io.File;
import java.util.List;
import java.util.logging.Logger;
import org.bukkit.Server;
import org.bukkit.command.Command;
import org.bukkit.command.CommandExecutor;
import org.bukkit.command.CommandSender;
import org.bukkit.command.TabCompleter;
import org.bukkit.plugin.Plugin;
import org.bukkit.plugin.PluginDescriptionFile;
import org.jspecify.annotations.Nullable;

@SuppressWarnings("NullAway.Init")
public abstract class JavaPlugin implements Plugin, CommandExecutor, TabCompleter {
    private Server server;
    private String name;
    private File dataFolder;
    private Logger logger;
    private LifecycleEventManager<Plugin> lifecycle;
    private boolean isEnabled;

    /** Not in any server's API: the simulated server calls it in place of a plugin class loader. */
    public final void simulate(
            Server server, String name, File dataFolder, Logger logger, LifecycleEventManager<Plugin> lifecycle) {
        this.lifecycle = lifecycle;
        this.server = server;
        this.name = name;
        this.dataFolder = dataFolder;
        this.logger = logger;
    }

    public final void setEnabled(boolean isEnabled) {
        this.isEnabled = isEnabled;
        if (isEnabled) {
            onEnable();
        } else {
            onDisable();
        }
    }

    public void onEnable() {}

    public void onDisable() {}

    @Override
    public final String getName() {
        return name;
    }

    @Override
    public final Server getServer() {
        return server;
    }

    @Override
    public Logger getLogger() {
        return logger;
    }

    @Override
    public final File getDataFolder() {
        return dataFolder;
    }

    @Override
    public final boolean isEnabled() {
        return isEnabled;
    }

    @Override
    public boolean onCommand(CommandSender sender, Command command, String label, String[] arguments) {
        return false;
    }

    @Override
    public @Nullable List<String> onTabComplete(
            CommandSender sender, Command command, String label, String[] arguments) {
        return null;
    }

    @Override
    public final PluginDescriptionFile getDescription() {
        return new PluginDescriptionFile(name, "1.0-simulated", getClass().getName());
    }

    @Override
    public final LifecycleEventManager<Plugin> getLifecycleManager() {
        return lifecycle;
    }
}
