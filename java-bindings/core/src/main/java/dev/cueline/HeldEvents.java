package dev.cueline;

import java.util.ArrayDeque;
import java.util.Deque;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** The events that wait for a thread that {@link Host#owns owns} their actor. Nearly always there are none. */
final class HeldEvents {
    /** An event, and the listeners that have yet to hear it. */
    record Held(EventRow event, Subscriptions.@Nullable Audience audience) {}

    /** An actor with this many is not stepped or flushed until they are delivered, so they stay bounded. */
    static final int MAX_PER_ACTOR = 1024;

    private final Map<Actor, Deque<Held>> byActor = new LinkedHashMap<>();
    private volatile boolean isEmpty = true;

    boolean isEmpty() {
        return isEmpty;
    }

    synchronized boolean has(Actor actor) {
        return byActor.containsKey(actor);
    }

    synchronized boolean isFull(Actor actor) {
        Deque<Held> queue = byActor.get(actor);
        return queue != null && queue.size() >= MAX_PER_ACTOR;
    }

    synchronized List<Actor> actors() {
        return List.copyOf(byActor.keySet());
    }

    synchronized void add(Held held) {
        queueOf(held).addLast(held);
    }

    synchronized void putBack(Held held) {
        queueOf(held).addFirst(held);
    }

    synchronized @Nullable Held poll(Actor actor) {
        Deque<Held> queue = byActor.get(actor);
        if (queue == null) {
            return null;
        }
        if (queue.size() == 1) {
            byActor.remove(actor);
            isEmpty = byActor.isEmpty();
        }
        return queue.poll();
    }

    private Deque<Held> queueOf(Held held) {
        isEmpty = false;
        return byActor.computeIfAbsent(held.event().actor(), actor -> new ArrayDeque<>());
    }
}
