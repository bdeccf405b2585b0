package dev.cueline.benchmarks;

import java.util.Map;
import java.util.PriorityQueue;
import java.util.Queue;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.ConcurrentLinkedQueue;
import java.util.concurrent.atomic.AtomicInteger;

/**
 * {@link TaskTimelines} with the bookkeeping that a server's scheduler adds so that any thread can call it: a new task
 * for each keyframe, which has an id, arrives through a lock-free inbox, and is listed by that id until it has run.
 */
final class SchedulerTimelines extends TaskTimelines {
    private final AtomicInteger lastId = new AtomicInteger();
    private final Queue<Ticket> inbox = new ConcurrentLinkedQueue<>();
    private final Map<Integer, Ticket> byId = new ConcurrentHashMap<>();
    private final PriorityQueue<Ticket> queue = new PriorityQueue<>();

    private record Ticket(int id, long dueTick, Task task) implements Comparable<Ticket> {
        @Override
        public int compareTo(Ticket other) {
            return dueTick != other.dueTick ? Long.compare(dueTick, other.dueTick) : Integer.compare(id, other.id);
        }
    }

    SchedulerTimelines(int size, Audience audience) {
        super(size, audience);
    }

    @Override
    void schedule(Task task, int delayTicks) {
        inbox.add(new Ticket(lastId.incrementAndGet(), now + delayTicks, task));
    }

    @Override
    public void tick() {
        for (Ticket ticket = inbox.poll(); ticket != null; ticket = inbox.poll()) {
            byId.put(ticket.id(), ticket);
            queue.add(ticket);
        }
        for (Ticket ticket = queue.peek(); ticket != null && ticket.dueTick() <= now; ticket = queue.peek()) {
            queue.remove();
            run(ticket.task());
            byId.remove(ticket.id());
        }
        now++;
    }
}
