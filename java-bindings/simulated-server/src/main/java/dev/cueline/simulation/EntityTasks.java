package dev.cueline.simulation;

import io.papermc.paper.threadedregions.scheduler.EntityScheduler;
import io.papermc.paper.threadedregions.scheduler.ScheduledTask;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Consumer;
import org.bukkit.plugin.IllegalPluginAccessException;
import org.bukkit.plugin.Plugin;
import org.jspecify.annotations.Nullable;

/** An entity's scheduler, which follows it between regions and counts delays in its own passes. */
final class EntityTasks implements EntityScheduler {
    /** A period of 0 runs once. */
    private final class Task implements ScheduledTask {
        final Plugin plugin;
        final Consumer<ScheduledTask> body;
        final @Nullable Runnable retired;
        final long period;
        long duePass;

        Task(Plugin plugin, Consumer<ScheduledTask> body, @Nullable Runnable retired, long period) {
            this.plugin = plugin;
            this.body = body;
            this.retired = retired;
            this.period = period;
        }

        @Override
        public CancelledState cancel() {
            synchronized (EntityTasks.this) {
                tasks.remove(this);
            }
            return CancelledState.CANCELLED_BY_CALLER;
        }
    }

    private final SimulatedServer server;
    private final SimulatedEntity entity;
    private final List<Task> tasks = new ArrayList<>();
    private long passes;
    private long runs;
    /** No task is due before this pass, so the passes until then look at none. */
    private long nextDuePass = Long.MAX_VALUE;

    private boolean isRetired;

    EntityTasks(SimulatedServer server, SimulatedEntity entity) {
        this.server = server;
        this.entity = entity;
    }

    @Override
    public boolean execute(Plugin plugin, Runnable task, @Nullable Runnable retired, long delay) {
        return add(new Task(plugin, it -> task.run(), retired, 0), Math.max(1, delay));
    }

    @Override
    public @Nullable ScheduledTask runAtFixedRate(
            Plugin plugin, Consumer<ScheduledTask> body, @Nullable Runnable retired, long delay, long period) {
        server.check(delay >= 1 && period >= 1, "a delay or period below one tick");
        if (!plugin.isEnabled()) {
            throw server.fault(new IllegalPluginAccessException(plugin.getName() + " scheduled a task while disabled"));
        }
        Task task = new Task(plugin, body, retired, period);
        return add(task, delay) ? task : null;
    }

    private synchronized boolean add(Task task, long delay) {
        task.duePass = passes + delay;
        nextDuePass = Math.min(nextDuePass, task.duePass);
        return !isRetired && tasks.add(task);
    }

    /** The tasks that may still run. */
    synchronized int size() {
        return (int) tasks.stream().filter(task -> task.plugin.isEnabled()).count();
    }

    synchronized long runs() {
        return runs;
    }

    /** If a task sends the entity away, the rest wait for its next owner. */
    void run() {
        synchronized (this) {
            if (++passes < nextDuePass) {
                return;
            }
        }
        while (entity.isOwned()) {
            Task task = takeDue();
            if (task == null) {
                return;
            }
            if (task.plugin.isEnabled()) {
                server.contain(() -> task.body.accept(task));
            }
        }
    }

    private synchronized @Nullable Task takeDue() {
        long earliest = Long.MAX_VALUE;
        for (int index = 0; index < tasks.size(); index++) {
            Task task = tasks.get(index);
            if (task.duePass <= passes) {
                task.duePass = passes + task.period;
                if (task.period == 0 || !task.plugin.isEnabled()) {
                    tasks.remove(index);
                }
                runs++;
                return task;
            }
            earliest = Math.min(earliest, task.duePass);
        }
        nextDuePass = earliest;
        return null;
    }

    /** Calls the retired callbacks. If that is not for good, later tasks are accepted. */
    void retire(boolean isForGood) {
        List<Task> dropped;
        synchronized (this) {
            isRetired = isForGood;
            dropped = List.copyOf(tasks);
            tasks.clear();
        }
        for (Task task : dropped) {
            if (task.retired != null && task.plugin.isEnabled()) {
                server.contain(task.retired);
            }
        }
    }
}
