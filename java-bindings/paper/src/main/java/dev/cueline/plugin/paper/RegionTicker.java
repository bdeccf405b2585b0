package dev.cueline.plugin.paper;

import com.destroystokyo.paper.event.server.ServerTickEndEvent;
import com.destroystokyo.paper.event.server.ServerTickStartEvent;
import dev.cueline.host.tracking.EntityTracker;
import dev.cueline.host.tracking.TickRegistration;
import dev.cueline.host.world.Position;
import dev.cueline.plugin.world.NearestPlayers;
import dev.cueline.plugin.world.Platform;
import io.papermc.paper.threadedregions.scheduler.ScheduledTask;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import java.util.function.Consumer;
import org.bukkit.event.EventHandler;
import org.bukkit.event.Listener;
import org.jspecify.annotations.Nullable;

/**
 * Steps the rosters of each region's chunks together, at the end of its tick.
 *
 * <p>Each roster has a region task, which follows its chunk through merges and splits and only lists the roster in the
 * open tick. A roster that finds no open tick, or whose last one never ended, is stepped alone. Nothing here outlasts a
 * tick on a thread or reads a tick number.
 */
@SuppressWarnings("ThreadLocalUsage") // Both are null outside a tick.
final class RegionTicker implements Listener {
    final EntityTracker entities;

    private final Platform platform;
    private final Consumer<TickRegistration> handOver;
    private final Map<ChunkRoster.Key, ChunkRoster> rosters = new ConcurrentHashMap<>();
    /** The tick that has started on this thread and still takes rosters. */
    private final ThreadLocal<@Nullable RegionTick> open = new ThreadLocal<>();

    private final ThreadLocal<@Nullable RegionTick> stepping = new ThreadLocal<>();
    private final Deque<RegionTick> spareTicks = new ArrayDeque<>();
    private long serials;

    /** {@code handOver} gets each entity that is due in a region that does not own it. */
    RegionTicker(Platform platform, EntityTracker entities, Consumer<TickRegistration> handOver) {
        this.platform = platform;
        this.entities = entities;
        this.handOver = handOver;
    }

    /** Adds a registration to the roster of a position's chunk, from any thread but not inside removal code. */
    ChunkRoster add(TickRegistration registration, Position position) {
        return rosters.compute(ChunkRoster.Key.of(position), (key, known) -> {
            ChunkRoster roster = known == null ? startRoster(key, position) : known;
            roster.add(registration);
            return roster;
        });
    }

    /** The task's ticket keeps the region ticking, but is too weak to keep the chunk loaded. */
    private ChunkRoster startRoster(ChunkRoster.Key key, Position position) {
        ChunkRoster roster = new ChunkRoster(key, Platform.locationOf(position));
        platform.server
                .getRegionScheduler()
                .runAtFixedRate(platform.plugin, roster.location, task -> onChunkTick(roster, task), 1, 1);
        return roster;
    }

    private void onChunkTick(ChunkRoster roster, ScheduledTask task) {
        // The second look is atomic with any addition.
        if (roster.isEmpty() && rosters.computeIfPresent(roster.key, (key, it) -> it.isEmpty() ? null : it) == null) {
            task.cancel();
            return;
        }
        RegionTick tick = open.get();
        boolean missedItsStep = tick != null && roster.listedIn != 0 && roster.listedIn != tick.serial;
        list(roster);
        if (tick == null || missedItsStep) {
            roster.hasSteppedAlone = true;
            RegionTick alone = takeTick();
            alone.rosters.add(roster);
            step(alone);
        }
    }

    /** Lists a roster of this region in the open tick, once. Returns whether the end of that tick is to step it. */
    boolean list(ChunkRoster roster) {
        RegionTick tick = open.get();
        if (tick == null || !platform.server.isOwnedByCurrentRegion(roster.location)) {
            return false;
        }
        if (roster.listedIn != tick.serial) {
            roster.listedIn = tick.serial;
            roster.hasSteppedAlone = false;
            tick.rosters.add(roster);
        }
        return !roster.hasSteppedAlone;
    }

    /** Runs a task just before the step of this thread's open tick, if it has one. */
    void runBeforeStep(Runnable task) {
        RegionTick tick = open.get();
        if (tick != null) {
            tick.beforeStep.add(task);
        }
    }

    /** Steps an entity that has come too late for the step of its roster. */
    void stepAlone(TickRegistration registration) {
        RegionTick alone = takeTick();
        alone.due.add(registration);
        step(alone);
    }

    NearestPlayers nearestPlayers() {
        RegionTick tick = stepping.get();
        return tick == null ? new NearestPlayers(platform) : tick.players;
    }

    @EventHandler
    public void onTickStart(ServerTickStartEvent event) {
        open.set(takeTick());
    }

    @EventHandler
    public void onTickEnd(ServerTickEndEvent event) {
        RegionTick tick = open.get();
        if (tick == null) {
            return;
        }
        try {
            tick.beforeStep.forEach(Runnable::run);
        } finally {
            open.set(null);
        }
        for (int index = 0; index < tick.rosters.size(); index++) {
            tick.rosters.get(index).listedIn = 0;
        }
        tick.rosters.removeIf(roster -> roster.hasSteppedAlone);
        step(tick);
    }

    private void step(RegionTick tick) {
        stepping.set(tick);
        try {
            tick.step(entities);
            for (int index = 0; index < tick.due.size(); index++) {
                TickRegistration registration = tick.due.get(index);
                if (!registration.isOver() && !registration.tracked().acting().isOwned()) {
                    handOver.accept(registration);
                }
            }
        } finally {
            stepping.set(null);
            giveBack(tick);
        }
    }

    private synchronized RegionTick takeTick() {
        RegionTick tick = spareTicks.isEmpty() ? new RegionTick(platform) : spareTicks.pop();
        tick.serial = ++serials;
        return tick;
    }

    private void giveBack(RegionTick tick) {
        tick.clear();
        synchronized (this) {
            spareTicks.push(tick);
        }
    }
}
