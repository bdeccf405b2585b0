package dev.cueline.simulation;

import io.papermc.paper.threadedregions.scheduler.EntityScheduler;
import java.util.ArrayDeque;
import java.util.List;
import java.util.Queue;
import java.util.function.BooleanSupplier;
import org.bukkit.plugin.Plugin;
import org.jspecify.annotations.Nullable;

/** An entity's scheduler, which follows it between regions. */
final class EntityTasks implements EntityScheduler {
    private record Task(
            Plugin plugin, Runnable body, @Nullable Runnable retired) {}

    private final SimulatedServer server;
    private final Queue<Task> tasks = new ArrayDeque<>();
    private boolean isRetired;

    EntityTasks(SimulatedServer server) {
        this.server = server;
    }

    @Override
    public synchronized boolean execute(Plugin plugin, Runnable task, @Nullable Runnable retired, long delay) {
        Tasks.checkEveryTick(delay, 1);
        return !isRetired && tasks.add(new Task(plugin, task, retired));
    }

    synchronized int size() {
        return tasks.size();
    }

    private synchronized @Nullable Task poll() {
        return tasks.poll();
    }

    /** If a task sends the entity away, the rest wait for its next owner. */
    void run(BooleanSupplier isStillHere) {
        for (int due = size(); due > 0 && isStillHere.getAsBoolean(); due--) {
            Task task = poll();
            if (task != null && task.plugin.isEnabled()) {
                server.contain(task.body);
            }
        }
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
