package dev.cueline.plugin.paper;

import dev.cueline.host.AnimationService;
import dev.cueline.host.tracking.TickScheduler;
import dev.cueline.host.world.Position;
import dev.cueline.plugin.world.NearestPlayers;
import dev.cueline.plugin.world.ServerCommands;
import dev.cueline.plugin.world.Timers;
import org.bukkit.Location;
import org.bukkit.entity.Entity;
import org.bukkit.plugin.Plugin;

/** Folia gives each entity and position to a region, and has no main thread. */
final class FoliaPlatform extends PaperPlatform {
    private static final int CHUNK_BLOCKS = 16;
    /** The game looks this much further for entities whose boxes reach into a search. */
    private static final int SEARCH_MARGIN_BLOCKS = 2;

    private final RegionTickScheduler scheduler;
    private final ServerCommands commands;

    FoliaPlatform(Plugin plugin) {
        super(plugin);
        commands = new FoliaCommands(plugin);
        scheduler = new RegionTickScheduler(this);
    }

    @Override
    public TickScheduler scheduler() {
        return scheduler;
    }

    @Override
    public void startTicking(AnimationService service) {
        scheduler.startTicking(service.entities());
    }

    @Override
    protected NearestPlayers nearestPlayers() {
        return scheduler.nearestPlayers();
    }

    @Override
    public boolean owns(Entity entity) {
        return server.isOwnedByCurrentRegion(entity);
    }

    @Override
    protected boolean owns(Position position) {
        return server.isOwnedByCurrentRegion(locationOf(position));
    }

    @Override
    protected double reach(Position position, double blocks) {
        int chunks = (int) Math.ceil((blocks + SEARCH_MARGIN_BLOCKS) / CHUNK_BLOCKS);
        while (chunks > 0 && !server.isOwnedByCurrentRegion(locationOf(position), chunks)) {
            chunks--;
        }
        return Math.max(0, Math.min(blocks, chunks * CHUNK_BLOCKS - SEARCH_MARGIN_BLOCKS));
    }

    /** The thread of Folia's console refuses the selector that would tell twins apart. */
    @Override
    protected boolean hasTwinInEarlierWorld(Entity entity) {
        return false;
    }

    /** Within a region the move is immediate. */
    @Override
    @SuppressWarnings("FutureReturnValueIgnored") // A refused move is not made up for.
    protected void teleport(Entity entity, Location to) {
        entity.teleportAsync(to);
    }

    @Override
    public void runFor(Entity entity, Runnable task) {
        entity.getScheduler().execute(plugin, task, null, 1);
    }

    @Override
    protected void runAt(Position position, Runnable task) {
        if (plugin.isEnabled()) {
            server.getRegionScheduler().execute(plugin, locationOf(position), task);
        }
    }

    @Override
    public void runGlobally(Runnable task) {
        if (plugin.isEnabled()) {
            server.getGlobalRegionScheduler().execute(plugin, task);
        }
    }

    @Override
    public ServerCommands commands() {
        return commands;
    }

    @Override
    public Timers timers() {
        return new FoliaTimers(plugin);
    }
}
