package dev.cueline.plugin.paper;

import com.destroystokyo.paper.event.server.ServerTickEndEvent;
import com.destroystokyo.paper.event.server.ServerTickStartEvent;
import dev.cueline.api.AnimationTarget;
import dev.cueline.host.tracking.EntityTracker;
import dev.cueline.host.tracking.TickRegistration;
import dev.cueline.host.tracking.TickScheduler;
import dev.cueline.plugin.world.Platform;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.concurrent.atomic.AtomicBoolean;
import org.bukkit.Location;
import org.bukkit.entity.Entity;
import org.bukkit.entity.Player;
import org.bukkit.event.EventHandler;
import org.bukkit.event.Listener;
import org.bukkit.plugin.Plugin;
import org.jspecify.annotations.Nullable;

/**
 * One native step per region tick, although Folia's API does not name regions.
 *
 * <p>Each awake tracked entity has a task, which Folia runs on its owner. The task only enters itself in the
 * list of that region's tick, and the end of the tick steps the list. A task that finds no list, or whose last list was
 * never stepped, steps its entity alone. Nothing here outlasts a tick on a thread or reads a tick number.
 */
final class RegionTickScheduler implements TickScheduler, Listener {
    private final Plugin plugin;

    @SuppressWarnings("ThreadLocalUsage") // The list is set at the start of a tick and removed at its end.
    private final ThreadLocal<@Nullable List<Task>> tickList = new ThreadLocal<>();

    private volatile @Nullable EntityTracker entities;

    RegionTickScheduler(Plugin plugin) {
        this.plugin = plugin;
    }

    void startTicking(EntityTracker tracker) {
        entities = tracker;
        plugin.getServer().getPluginManager().registerEvents(this, plugin);
    }

    private EntityTracker entities() {
        return Objects.requireNonNull(entities);
    }

    @Override
    public boolean start(TickRegistration registration) {
        Task task = new Task(registration);
        if (task.entity == null) {
            task.anchor();
        } else if (!task.arm(task.entity)) {
            return false;
        }
        // The schedulers may have had their turn in this tick already.
        if (tickList.get() != null && registration.tracked().acting().isOwned()) {
            task.enlist();
        }
        return true;
    }

    @Override
    public void update(TickRegistration registration) {}

    @EventHandler
    public void onTickStart(ServerTickStartEvent event) {
        tickList.set(new ArrayList<>());
    }

    @EventHandler
    public void onTickEnd(ServerTickEndEvent event) {
        List<Task> present = tickList.get();
        tickList.remove();
        if (present == null) {
            return;
        }
        List<TickRegistration> registrations = new ArrayList<>(present.size());
        for (Task task : present) {
            if (!task.hasSteppedAlone) {
                registrations.add(task.registration);
            }
            task.enlistedIn = null;
        }
        pollAndStep(registrations);
        for (Task task : present) {
            if (task.registration.tracked().hasLeft()) {
                task.anchor();
            }
        }
    }

    private void pollAndStep(List<TickRegistration> registrations) {
        for (TickRegistration registration : registrations) {
            if (registration.needsPolling() && registration.tracked().subject().isOwned()) {
                entities().poll(registration.tracked().sensors());
            }
        }
        entities().step(registrations);
    }

    /**
     * Follows an entity through its own scheduler. A block, or an entity that has left, is anchored to its position.
     */
    private final class Task {
        final TickRegistration registration;
        final @Nullable Entity entity;
        private final AtomicBoolean isAnchored = new AtomicBoolean();
        volatile @Nullable List<Task> enlistedIn;
        volatile boolean hasSteppedAlone;

        Task(TickRegistration registration) {
            this.registration = registration;
            this.entity = ((AnimationTarget) registration.tracked().subject()).entity();
        }

        /** A chain of single runs, because some versions retire a dead player's repeating tasks. */
        boolean arm(Entity followed) {
            return followed.getScheduler().execute(plugin, () -> onEntityTick(followed), this::onRetired, 1);
        }

        private void onEntityTick(Entity followed) {
            if (registration.isOver()) {
                return;
            }
            if (registration.tracked().hasLeft() || !arm(followed)) {
                onRetired();
            } else {
                enlist();
            }
        }

        /** This may run inside removal code, where a region task, which changes chunk tickets, must not be added. */
        private void onRetired() {
            // Some versions retire the tasks of a player who is only dead.
            boolean goesOn =
                    entity instanceof Player player && !registration.tracked().hasLeft() && arm(player);
            if (!goesOn && !registration.isOver()) {
                entities().leave(registration.tracked());
                plugin.getServer().getGlobalRegionScheduler().execute(plugin, this::anchor);
            }
        }

        void anchor() {
            if (registration.isOver() || !plugin.isEnabled() || isAnchored.getAndSet(true)) {
                return;
            }
            Location location =
                    Platform.locationOf(registration.tracked().acting().position());
            plugin.getServer()
                    .getRegionScheduler()
                    .runAtFixedRate(
                            plugin,
                            location,
                            scheduled -> {
                                if (registration.isOver()) {
                                    scheduled.cancel();
                                } else {
                                    enlist();
                                }
                            },
                            1,
                            1);
        }

        @SuppressWarnings("ReferenceEquality") // A tick is known by the identity of its list.
        void enlist() {
            List<Task> list = tickList.get();
            List<Task> previous = enlistedIn;
            if (list != null && list == previous) {
                return;
            }
            boolean stepsAlone = list == null || previous != null;
            hasSteppedAlone = stepsAlone;
            if (list != null) {
                enlistedIn = list;
                list.add(this);
            }
            if (stepsAlone) {
                pollAndStep(List.of(registration));
            }
        }
    }
}
