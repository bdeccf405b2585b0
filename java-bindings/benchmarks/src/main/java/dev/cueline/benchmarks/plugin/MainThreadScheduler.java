package dev.cueline.benchmarks.plugin;

import java.util.Map;
import java.util.PriorityQueue;
import java.util.Queue;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.ConcurrentLinkedQueue;
import java.util.concurrent.atomic.AtomicInteger;

/**
 * Does for a delayed task what Bukkit's scheduler does: a new object with an id, a lock-free inbox, a priority queue,
 * and a concurrent map in which a cancel would find it. It leaves out Bukkit's checks and timings.
 */
final class MainThreadScheduler {
    private record Task(int id, long dueTick, Runnable body) implements Comparable<Task> {
        @Override
        public int compareTo(Task other) {
            return dueTick != other.dueTick ? Long.compare(dueTick, other.dueTick) : Integer.compare(id, other.id);
        }
    }

    private final AtomicInteger ids = new AtomicInteger();
    private final Queue<Task> inbox = new ConcurrentLinkedQueue<>();
    private final Queue<Task> pending = new PriorityQueue<>();
    private final Map<Integer, Task> byId = new ConcurrentHashMap<>();
    private volatile long now;

    void runLater(Runnable body, int delayTicks) {
        inbox.add(new Task(ids.incrementAndGet(), now + delayTicks, body));
    }

    @SuppressWarnings("NonAtomicVolatileUpdate") // Only the main thread ticks.
    void tick() {
        now++;
        emptyInbox();
        for (Task task = pending.peek(); task != null && task.dueTick <= now; task = pending.peek()) {
            pending.remove();
            task.body.run();
            emptyInbox();
            byId.remove(task.id);
        }
    }

    private void emptyInbox() {
        for (Task task = inbox.poll(); task != null; task = inbox.poll()) {
            pending.add(task);
            byId.put(task.id, task);
        }
    }
}
