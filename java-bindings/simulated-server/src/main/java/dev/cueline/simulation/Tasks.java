package dev.cueline.simulation;

import io.papermc.paper.threadedregions.scheduler.GlobalRegionScheduler;
import io.papermc.paper.threadedregions.scheduler.RegionScheduler;
import io.papermc.paper.threadedregions.scheduler.ScheduledTask;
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
    private final class Task implements BukkitTask, ScheduledTask {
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

    private Task add(Plugin plugin, @Nullable Location place, boolean repeats, Consumer<ScheduledTask> body) {
        if (!plugin.isEnabled()) {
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
        tasks.removeIf(task -> task.plugin.equals(plugin));
    }

    void run(int region) {
        for (Task task : tasks.stream().filter(it -> it.region() == region).toList()) {
            if (!task.repeats) {
                tasks.remove(task);
            }
            if (task.plugin.isEnabled()) {
                server.contain(() -> task.body.accept(task));
            }
        }
    }

    BukkitScheduler bukkit() {
        return new BukkitScheduler() {
            @Override
            public BukkitTask runTask(Plugin plugin, Runnable task) {
                return add(plugin, null, false, it -> task.run());
            }

            @Override
            public BukkitTask runTaskTimer(Plugin plugin, Runnable task, long delay, long period) {
                checkEveryTick(delay, period);
                return add(plugin, null, true, it -> task.run());
            }
        };
    }

    GlobalRegionScheduler global() {
        return (plugin, task) -> add(plugin, null, false, it -> task.run());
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
