package dev.cueline.plugin.world;

import org.bukkit.Location;
import org.bukkit.Server;
import org.bukkit.plugin.Plugin;

/** Tasks that do not depend on the stepping of entities, on a server with one tick thread. */
public class Timers {
    protected final Plugin plugin;
    protected final Server server;

    public Timers(Plugin plugin) {
        this.plugin = plugin;
        server = plugin.getServer();
    }

    /** Runs a task in each tick of the console's thread. Returns what cancels it. */
    public Runnable everyTick(Runnable task) {
        return server.getScheduler().runTaskTimer(plugin, task, 1, 1)::cancel;
    }

    /** Runs a task in each tick of the thread that owns a place. Returns what cancels it. */
    public Runnable everyTickAt(Location place, Runnable task) {
        return everyTick(task);
    }

    /** From a tick thread, runs a task on the thread that owns a place, even while the plugin is being disabled. */
    public void cleanUpAt(Location place, Runnable task) {
        task.run();
    }
}
