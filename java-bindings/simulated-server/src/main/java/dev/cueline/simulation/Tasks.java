package dev.cueline.simulation;

import io.papermc.paper.threadedregions.scheduler.GlobalRegionScheduler;
import io.papermc.paper.threadedregions.scheduler.RegionScheduler;
import io.papermc.paper.threadedregions.scheduler.ScheduledTask;
import java.util.List;
import java.util.Queue;
import java.util.concurrent.ConcurrentLinkedQueue;
import java.util.function.Consumer;
import java.util.stream.Stream;
import org.bukkit.Location;
import org.bukkit.plugin.IllegalPluginAccessException;
import org.bukkit.plugin.Plugin;
import org.bukkit.scheduler.BukkitScheduler;
import org.bukkit.scheduler.BukkitTask;
import org.jspecify.annotations.Nullable;

/** The schedulers that are not an entity's. */
final class Tasks {
    private final SimulatedServer server;
    private final Queue<Task> tasks = new ConcurrentLinkedQueue<>();

    /** With no place it belongs to the main thread or the global region. Every period is one tick. */
    private final class Task implements ScheduledTask {
        final Plugin plugin;
        final @Nullable Location place;
        final boolean repeats;
        final Consumer<ScheduledTask> body;

        Task(Plugin plugin, @Nullable Location place, boolean repeats, Consumer<ScheduledTask> body) {
            this.plugin = plugin;
            this.place = place;
            this.repeats = repeats;
            this.body = body;
        }

        int region() {
            return place == null ? Regions.GLOBAL : server.regions().at(place.getX());
        }

        @Override
        public CancelledState cancel() {
            tasks.remove(this);
            return CancelledState.CANCELLED_BY_CALLER;
        }
    }

    Tasks(SimulatedServer server) {
        this.server = server;
    }

    /** Folia's {@code RegionScheduler.execute} only queues its task, and never asks whether the plugin is enabled. */
    private boolean isQueued(@Nullable Location place, boolean repeats) {
        return server.mode == Mode.FOLIA && place != null && !repeats;
    }

    private Task add(Plugin plugin, @Nullable Location place, boolean repeats, Consumer<ScheduledTask> body) {
        if (!plugin.isEnabled() && !isQueued(place, repeats)) {
            throw server.fault(new IllegalPluginAccessException(plugin.getName() + " scheduled a task while disabled"));
        }
        if (place != null) {
            server.checkNotRemoving("a region task");
        }
        Task task = new Task(plugin, place, repeats, body);
        tasks.add(task);
        return task;
    }

    Stream<Integer> busyRegions() {
        return tasks.stream().filter(task -> task.place != null).map(Task::region);
    }

    int size() {
        return tasks.size();
    }

    void cancelAll(Plugin plugin) {
        tasks.removeIf(task -> task.plugin.equals(plugin) && !isQueued(task.place, task.repeats));
    }

    void run(int region) {
        if (region != Regions.GLOBAL && server.misbehaviours.contains(Misbehaviour.STALLS_REGIONS)) {
            return;
        }
        List<Task> due = tasks.stream().filter(it -> it.region() == region).toList();
        for (Task task : due) {
            if (!task.repeats) {
                tasks.remove(task);
            }
            if (task.plugin.isEnabled() || isQueued(task.place, task.repeats)) {
                run(task, region, !server.misbehaviours.isEmpty() && stepsEntities(task, due));
            }
        }
    }

    /** Cueline's timer is the first of all, or on Folia the one that was added to a region last. */
    private boolean stepsEntities(Task task, List<Task> due) {
        return server.mode == Mode.FOLIA
                ? task.place != null && due.size() > 1 && task.equals(due.get(due.size() - 1))
                : task.equals(due.get(0));
    }

    private void run(Task task, int region, boolean misbehaves) {
        Runnable body = () -> server.contain(() -> task.body.accept(task));
        if (misbehaves && server.misbehaviours.contains(Misbehaviour.STRAYS_FROM_THREAD)) {
            server.regions().runOnStrayThread(region, body);
        } else if (!(misbehaves && server.misbehaviours.contains(Misbehaviour.SKIPS_TICKS) && server.now() % 3 == 0)) {
            body.run();
        }
    }

    BukkitScheduler bukkit() {
        return new BukkitScheduler() {
            @Override
            public BukkitTask runTask(Plugin plugin, Runnable task) {
                return add(plugin, null, false, it -> task.run())::cancel;
            }

            @Override
            public BukkitTask runTaskTimer(Plugin plugin, Runnable task, long delay, long period) {
                checkEveryTick(delay, period);
                return add(plugin, null, true, it -> task.run())::cancel;
            }
        };
    }

    GlobalRegionScheduler global() {
        return new GlobalRegionScheduler() {
            @Override
            public void execute(Plugin plugin, Runnable task) {
                add(plugin, null, false, it -> task.run());
            }

            @Override
            public ScheduledTask runAtFixedRate(Plugin plugin, Consumer<ScheduledTask> task, long delay, long period) {
                checkEveryTick(delay, period);
                return add(plugin, null, true, task);
            }
        };
    }

    RegionScheduler regional() {
        return new RegionScheduler() {
            @Override
            public void execute(Plugin plugin, Location place, Runnable task) {
                add(plugin, place, false, it -> task.run());
            }

            @Override
            public ScheduledTask runAtFixedRate(
                    Plugin plugin, Location place, Consumer<ScheduledTask> task, long delay, long period) {
                checkEveryTick(delay, period);
                return add(plugin, place, true, task);
            }
        };
    }

    static void checkEveryTick(long delay, long period) {
        if (delay != 1 || period != 1) {
            throw new UnsupportedOperationException("only delays and periods of one tick are simulated");
        }
    }
}
