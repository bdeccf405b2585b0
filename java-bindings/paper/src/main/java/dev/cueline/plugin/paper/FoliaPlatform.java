package dev.cueline.plugin.paper;

import dev.cueline.host.Clock;
import dev.cueline.host.Director;
import dev.cueline.host.Place;
import dev.cueline.plugin.Platform;
import org.bukkit.entity.Entity;
import org.bukkit.plugin.Plugin;

/** Folia gives each entity and place to a region, and has no main thread. */
final class FoliaPlatform extends PaperPlatform {
    private static final int CHUNK_BLOCKS = 16;
    /** The game looks this much further for entities whose boxes reach into a search. */
    private static final int SEARCH_MARGIN_BLOCKS = 2;

    private final RegionClock clock;

    FoliaPlatform(Plugin plugin) {
        super(plugin);
        clock = new RegionClock(plugin, Platform::locationOf);
    }

    @Override
    protected Clock clock() {
        return clock;
    }

    @Override
    protected void startTicking(Director director) {
        clock.drive(director);
    }

    @Override
    protected boolean owns(Entity entity) {
        return server.isOwnedByCurrentRegion(entity);
    }

    @Override
    protected boolean owns(Place place) {
        return server.isOwnedByCurrentRegion(locationOf(place));
    }

    @Override
    protected double reach(Place place, double blocks) {
        int chunks = (int) Math.ceil((blocks + SEARCH_MARGIN_BLOCKS) / CHUNK_BLOCKS);
        while (chunks > 0 && !server.isOwnedByCurrentRegion(locationOf(place), chunks)) {
            chunks--;
        }
        return Math.max(0, Math.min(blocks, chunks * CHUNK_BLOCKS - SEARCH_MARGIN_BLOCKS));
    }

    @Override
    protected void runFor(Entity entity, Runnable task) {
        entity.getScheduler().execute(plugin, task, null, 1);
    }

    @Override
    protected void runAt(Place place, Runnable task) {
        if (plugin.isEnabled()) {
            server.getRegionScheduler().execute(plugin, locationOf(place), task);
        }
    }

    @Override
    protected void runGlobally(Runnable task) {
        if (plugin.isEnabled()) {
            server.getGlobalRegionScheduler().execute(plugin, task);
        }
    }

    @Override
    protected void runCommand(String command) {
        runGlobally(() -> dispatch(command));
    }
}
