package dev.cueline.plugin.paper;

import com.destroystokyo.paper.event.entity.EntityRemoveFromWorldEvent;
import dev.cueline.api.AnimationTarget;
import dev.cueline.host.tracking.EntityTracker;
import dev.cueline.host.tracking.TickRegistration;
import dev.cueline.host.tracking.TickScheduler;
import dev.cueline.host.tracking.TrackedEntity;
import dev.cueline.host.world.Position;
import dev.cueline.plugin.world.BukkitObject;
import dev.cueline.plugin.world.EntityKey;
import dev.cueline.plugin.world.NearestPlayers;
import dev.cueline.plugin.world.Platform;
import io.papermc.paper.threadedregions.scheduler.ScheduledTask;
import java.util.Map;
import java.util.Objects;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.atomic.AtomicBoolean;
import org.bukkit.entity.Entity;
import org.bukkit.entity.Player;
import org.bukkit.event.EventHandler;
import org.bukkit.event.Listener;
import org.bukkit.plugin.Plugin;
import org.jspecify.annotations.Nullable;

/**
 * Keeps each awake entity in the roster of a chunk that its region owns, since Folia's API does not name regions.
 * {@link RegionTicker} steps the rosters.
 *
 * <p>An entity is placed when it wakes, when it arrives from another region or world, and once a second, in which time
 * it cannot walk out of its region. A teleport within a region raises no event and needs none, unless the region splits
 * within that second: the entity is then handed over when it is next due, which can shift it by a tick.
 */
final class RegionTickScheduler implements TickScheduler, Listener {
    private static final int PLACING_PERIOD_TICKS = 20;

    private final Platform platform;
    private final Plugin plugin;
    private final Map<TrackedEntity, Member> members = new ConcurrentHashMap<>();

    private volatile @Nullable RegionTicker ticker;

    RegionTickScheduler(Platform platform) {
        this.platform = platform;
        this.plugin = platform.plugin;
    }

    void startTicking(EntityTracker entities) {
        ticker = new RegionTicker(platform, entities, this::handOver);
        platform.server.getPluginManager().registerEvents(ticker(), plugin);
        platform.server.getPluginManager().registerEvents(this, plugin);
    }

    private RegionTicker ticker() {
        return Objects.requireNonNull(ticker);
    }

    NearestPlayers nearestPlayers() {
        return ticker().nearestPlayers();
    }

    @Override
    public boolean start(TickRegistration registration) {
        TrackedEntity tracked = registration.tracked();
        Member member = new Member(registration);
        members.put(tracked, member);
        if (member.entity == null) {
            member.place();
        } else if (member.follow(member.entity)) {
            member.placeOnArrival();
        } else {
            members.remove(tracked);
            return false;
        }
        // The schedulers may have had their turn in this tick already.
        if (tracked.acting().isOwned()) {
            ticker().runBeforeStep(member::placeAndListIfOwned);
        }
        return true;
    }

    @Override
    public void update(TickRegistration registration) {
        Member member =
                registration.isOver() ? members.remove(registration.tracked()) : members.get(registration.tracked());
        if (member != null) {
            member.update();
        }
    }

    /** A teleport to another region or world begins with this event, and with no other. */
    @EventHandler
    public void onRemoveFromWorld(EntityRemoveFromWorldEvent event) {
        Object key = EntityKey.of(event.getEntity());
        // This makes the entity due. Only its owner steps a due entity, so its time stands still until it has one
        // again.
        ticker().entities.noteWithdrawal(key);
        TrackedEntity tracked = ticker().entities.find(key);
        Member member = tracked == null ? null : members.get(tracked);
        if (member != null) {
            member.placeOnArrival();
        }
    }

    /** Finds the owner of an entity that is due in the roster of another region. */
    private void handOver(TickRegistration registration) {
        Member member = members.get(registration.tracked());
        if (member == null) {
            return;
        }
        if (member.entity == null || registration.tracked().hasLeft()) {
            member.place();
        } else {
            member.placeOnArrival();
        }
    }

    /** An awake entity or block, and its roster. Its lock is taken after the tracked entity's, never before. */
    private final class Member {
        final TickRegistration registration;
        final @Nullable Entity entity;
        private final AtomicBoolean isAwaited = new AtomicBoolean();
        private volatile @Nullable ChunkRoster roster;
        private volatile @Nullable ScheduledTask follower;

        Member(TickRegistration registration) {
            this.registration = registration;
            this.entity = ((AnimationTarget) registration.tracked().subject()).entity();
        }

        /** Starts the slow task. Returns false if the entity is gone. */
        boolean follow(Entity followed) {
            if (!plugin.isEnabled()) {
                return true;
            }
            follower = followed.getScheduler()
                    .runAtFixedRate(
                            plugin, this::onSlowTick, this::onRetired, PLACING_PERIOD_TICKS, PLACING_PERIOD_TICKS);
            return follower != null;
        }

        private void onSlowTick(ScheduledTask task) {
            if (registration.isOver()) {
                task.cancel();
            } else {
                onEntityTick();
            }
        }

        /** This may run inside removal code, where a region task, which changes chunk tickets, must not be added. */
        private void onRetired() {
            TrackedEntity tracked = registration.tracked();
            // Some versions retire the tasks of a player who is only dead.
            if (registration.isOver() || (entity instanceof Player player && !tracked.hasLeft() && follow(player))) {
                return;
            }
            ticker().entities.leave(tracked);
            if (roster == null) {
                platform.runGlobally(this::place);
            }
        }

        /** Has whichever region next ticks the entity place it. */
        void placeOnArrival() {
            if (entity != null && !isAwaited.getAndSet(true)) {
                entity.getScheduler().execute(plugin, this::onArrival, this::onArrivalRetired, 1);
            }
        }

        private void onArrival() {
            isAwaited.set(false);
            onEntityTick();
        }

        /** Asks again for a dead player. The scheduler of an entity that is gone refuses. */
        private void onArrivalRetired() {
            isAwaited.set(false);
            placeOnArrival();
        }

        /** Region tasks run before entity tasks, so a roster of this region has been listed or stepped by now. */
        private void onEntityTick() {
            ChunkRoster previous = roster;
            ChunkRoster current = place();
            if (current == null || current.equals(previous) || ticker().list(current)) {
                return;
            }
            if (previous == null || !platform.server.isOwnedByCurrentRegion(previous.location)) {
                ticker().stepAlone(registration);
            }
        }

        void placeAndListIfOwned() {
            ChunkRoster current = registration.tracked().acting().isOwned() ? place() : null;
            if (current != null) {
                ticker().list(current);
            }
        }

        /**
         * Moves it to the roster of the chunk that it is in, and returns that, or null if it is over. While an entity is
         * in the world, only its owner may call this.
         */
        synchronized @Nullable ChunkRoster place() {
            if (registration.isOver() || !plugin.isEnabled()) {
                return null;
            }
            // The location is one call, where a mob's position also asks for the yaw of its body.
            Position position =
                    Platform.positionOf(((BukkitObject) registration.tracked().acting()).location());
            ChunkRoster previous = roster;
            if (previous == null || !previous.key.equals(ChunkRoster.Key.of(position))) {
                roster = ticker().add(registration, position);
                if (previous != null) {
                    previous.forget(registration);
                }
            }
            return roster;
        }

        synchronized void update() {
            if (roster != null) {
                roster.update(registration);
            }
            if (registration.isOver() && follower != null) {
                follower.cancel();
            }
        }
    }
}
