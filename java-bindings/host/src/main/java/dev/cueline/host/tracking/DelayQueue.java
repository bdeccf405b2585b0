package dev.cueline.host.tracking;

import dev.cueline.Owner;
import java.util.Comparator;
import java.util.PriorityQueue;
import org.jspecify.annotations.Nullable;

/** The rest of action lines that wait at an {@code after} gate. Time is the count of a tracked entity's steps. */
final class DelayQueue {
    private static final int MAX_WAITING = 4096;

    private record Waiting(long dueStep, long order, Owner owner, Runnable task) {}

    private final PriorityQueue<Waiting> waiting =
            new PriorityQueue<>(1, Comparator.comparingLong(Waiting::dueStep).thenComparingLong(Waiting::order));
    private long added;
    private volatile boolean isEmpty = true;

    synchronized void add(long dueStep, Owner owner, Runnable task) {
        if (waiting.size() == MAX_WAITING) {
            throw new IllegalArgumentException("at most " + MAX_WAITING + " lines may wait on one entity");
        }
        waiting.add(new Waiting(dueStep, added++, owner, task));
        isEmpty = false;
    }

    synchronized @Nullable Runnable pollDue(long step) {
        Waiting first = waiting.peek();
        if (first == null || first.dueStep > step) {
            return null;
        }
        isEmpty = waiting.size() == 1;
        return waiting.remove().task;
    }

    synchronized void removeAllOf(Owner owner) {
        waiting.removeIf(line -> line.owner.equals(owner));
        isEmpty = waiting.isEmpty();
    }

    boolean isEmpty() {
        return isEmpty;
    }
}
