package dev.cueline.plugin.paper;

import com.destroystokyo.paper.event.server.ServerTickEndEvent;
import com.destroystokyo.paper.event.server.ServerTickStartEvent;
import dev.cueline.api.AnimationTarget;
import dev.cueline.host.Clock;
import dev.cueline.host.Director;
import dev.cueline.host.Place;
import dev.cueline.host.Shift;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.concurrent.atomic.AtomicBoolean;
import java.util.function.Function;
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
 * <p>Each awake performer has a task, which Folia runs on its owner. The task only answers a roll call, and the end of
 * that region's tick steps all who answered. A task that finds no roll call, or whose last answer went unheard, steps
 * its performer alone. Nothing here outlasts a tick on a thread or reads a tick number.
 */
final class RegionClock implements Clock, Listener {
    private final Plugin plugin;
    private final Function<Place, Location> locate;

    @SuppressWarnings("ThreadLocalUsage") // Set at the start of a tick and removed at its end.
    private final ThreadLocal<@Nullable List<Task>> rollCall = new ThreadLocal<>();

    private volatile @Nullable Director director;

    RegionClock(Plugin plugin, Function<Place, Location> locate) {
        this.plugin = plugin;
        this.locate = locate;
    }

    void drive(Director driven) {
        director = driven;
        plugin.getServer().getPluginManager().registerEvents(this, plugin);
    }

    private Director director() {
        return Objects.requireNonNull(director);
    }

    @Override
    public boolean start(Shift shift) {
        Task task = new Task(shift);
        if (task.entity == null) {
            task.anchor();
        } else if (!task.arm(task.entity)) {
            return false;
        }
        // The schedulers may have had their turn in this tick already.
        if (rollCall.get() != null && shift.performer().body().isOwned()) {
            task.answer();
        }
        return true;
    }

    @EventHandler
    public void onTickStart(ServerTickStartEvent event) {
        rollCall.set(new ArrayList<>());
    }

    @EventHandler
    public void onTickEnd(ServerTickEndEvent event) {
        List<Task> present = rollCall.get();
        rollCall.remove();
        if (present == null) {
            return;
        }
        List<Shift> shifts = new ArrayList<>(present.size());
        for (Task task : present) {
            if (!task.hasSteppedAlone) {
                shifts.add(task.shift);
            }
            task.answered = null;
        }
        director().step(shifts);
        for (Task task : present) {
            if (task.shift.performer().hasLeft()) {
                task.anchor();
            }
        }
    }

    /** Follows an entity through its own scheduler. A block, or an entity that has left, is anchored to its place. */
    private final class Task {
        final Shift shift;
        final @Nullable Entity entity;
        private final AtomicBoolean isAnchored = new AtomicBoolean();
        volatile @Nullable List<Task> answered;
        volatile boolean hasSteppedAlone;

        Task(Shift shift) {
            this.shift = shift;
            this.entity = ((AnimationTarget) shift.performer().subject()).entity();
        }

        /** A chain of single runs, because some versions retire a dead player's repeating tasks. */
        boolean arm(Entity followed) {
            return followed.getScheduler().execute(plugin, () -> onEntityTick(followed), this::onRetired, 1);
        }

        private void onEntityTick(Entity followed) {
            if (shift.isOver()) {
                return;
            }
            if (shift.performer().hasLeft() || !arm(followed)) {
                onRetired();
            } else {
                answer();
            }
        }

        /** This may run inside removal code, where a region task, which changes chunk tickets, must not be added. */
        private void onRetired() {
            // Some versions retire the tasks of a player who is only dead.
            boolean goesOn =
                    entity instanceof Player player && !shift.performer().hasLeft() && arm(player);
            if (!goesOn && !shift.isOver()) {
                director().leave(shift.performer());
                plugin.getServer().getGlobalRegionScheduler().execute(plugin, this::anchor);
            }
        }

        void anchor() {
            if (shift.isOver() || !plugin.isEnabled() || isAnchored.getAndSet(true)) {
                return;
            }
            Location place = locate.apply(shift.performer().body().place());
            plugin.getServer()
                    .getRegionScheduler()
                    .runAtFixedRate(
                            plugin,
                            place,
                            scheduled -> {
                                if (shift.isOver()) {
                                    scheduled.cancel();
                                } else {
                                    answer();
                                }
                            },
                            1,
                            1);
        }

        @SuppressWarnings("ReferenceEquality") // A roll call is known by its list.
        void answer() {
            List<Task> roll = rollCall.get();
            List<Task> previous = answered;
            if (roll != null && roll == previous) {
                return;
            }
            boolean stepsAlone = roll == null || previous != null;
            hasSteppedAlone = stepsAlone;
            if (roll != null) {
                answered = roll;
                roll.add(this);
            }
            if (stepsAlone) {
                director().step(List.of(shift));
            }
        }
    }
}
