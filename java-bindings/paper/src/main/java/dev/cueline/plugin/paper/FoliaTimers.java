package dev.cueline.plugin.paper;

import dev.cueline.plugin.world.Timers;
import org.bukkit.Location;
import org.bukkit.plugin.Plugin;

/** Folia's global and regional schedulers. */
final class FoliaTimers extends Timers {
    FoliaTimers(Plugin plugin) {
        super(plugin);
    }

    @Override
    public Runnable everyTick(Runnable task) {
        return server.getGlobalRegionScheduler().runAtFixedRate(plugin, timer -> task.run(), 1, 1)::cancel;
    }

    @Override
    public Runnable everyTickAt(Location place, Runnable task) {
        return server.getRegionScheduler().runAtFixedRate(plugin, place, timer -> task.run(), 1, 1)::cancel;
    }

    /** Unlike Folia's other ways to schedule, {@code execute} at a place also serves a plugin that is disabled. */
    @Override
    public void cleanUpAt(Location place, Runnable task) {
        if (server.isOwnedByCurrentRegion(place)) {
            task.run();
        } else {
            server.getRegionScheduler().execute(plugin, place, task);
        }
    }
}
