package dev.cueline;

import static java.util.Objects.requireNonNull;

import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Deque;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.concurrent.locks.ReadWriteLock;
import java.util.concurrent.locks.StampedLock;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/**
 * Has each actor's events heard in order and by one thread at a time, whichever batches took them from the engine.
 *
 * <p>An actor has pending events in at most one batch's buffer. Events that cannot join those, or whose thread does not
 * {@link Host#owns own} the actor, are held in the actor's queue. The queue comes after the buffer, and is delivered by
 * the one dispatcher that has claimed it. No thread waits for a callback, and no callback runs under either lock.
 */
final class EventOrder {
    /** An event, and the listeners that have yet to hear it. */
    record HeldEvent(EventRecord event, List<Subscription> listeners) {}

    private static final class HeldQueue {
        final Deque<HeldEvent> events = new ArrayDeque<>();

        @Nullable
        Dispatcher claimant;
    }

    /** An actor with this many is not stepped or flushed until they are delivered, so they stay bounded. */
    static final int MAX_HELD_PER_ACTOR = 1024;

    /**
     * Held from a native call that takes events until they are admitted, so that they are admitted in the order they
     * were taken. Steps share it, since steps that run at once have no actor in common.
     */
    final ReadWriteLock takingLock = new StampedLock().asReadWriteLock();

    private final Engine engine;
    /** Nearly always empty. */
    private final Map<Actor, HeldQueue> queues = new LinkedHashMap<>();
    /** Removed actors that keep their tags until their last events have been heard. */
    private final List<Actor> removed = new ArrayList<>();

    // The buffer and the number of each actor's latest event, by tag, so that admitting an event touches no Actor.
    private @Nullable EventBuffer[] lastBuffers = new EventBuffer[64];
    private long[] lastNumbers = new long[lastBuffers.length];

    EventOrder(Engine engine) {
        this.engine = engine;
    }

    /** Leaves each event that a buffer has received in it, or holds it behind the earlier events of its actor. */
    synchronized void admit(EventBuffer buffer) {
        buffer.admit(this);
    }

    /** Makes an event in a buffer the actor's last, unless the actor has earlier events anywhere else. */
    boolean tryAppend(int tag, EventBuffer buffer, long eventNumber) {
        if (!queues.isEmpty() && queues.containsKey(engine.actors.get(tag))) {
            return false;
        }
        if (tag >= lastBuffers.length) {
            lastNumbers = Arrays.copyOf(lastNumbers, 2 * tag);
            lastBuffers = Arrays.copyOf(lastBuffers, 2 * tag);
        }
        if (lastBuffers[tag] != buffer) {
            if (hasPendingEvents(tag)) {
                return false;
            }
            lastBuffers[tag] = buffer;
        }
        lastNumbers[tag] = eventNumber;
        return true;
    }

    private boolean hasPendingEvents(int tag) {
        EventBuffer buffer = tag < lastBuffers.length ? lastBuffers[tag] : null;
        return buffer != null && buffer.isPending(lastNumbers[tag]);
    }

    void holdLast(EventRecord event) {
        queueOf(event.actor()).events.addLast(new HeldEvent(event, engine.subscriptions()));
    }

    /** Holds a buffer's current event and the unread ones of its actor, ahead of those that other batches took later. */
    synchronized void holdFirst(HeldEvent current, EventBuffer buffer) {
        Actor actor = current.event().actor();
        Deque<HeldEvent> held = queueOf(actor).events;
        List<EventRecord> unread = buffer.takeUnread(actor, lastNumbers[actor.tag]);
        for (int index = unread.size() - 1; index >= 0; index--) {
            held.addFirst(new HeldEvent(unread.get(index), engine.subscriptions()));
        }
        held.addFirst(current);
        lastBuffers[actor.tag] = null;
    }

    private HeldQueue queueOf(Actor actor) {
        return queues.computeIfAbsent(actor, absent -> new HeldQueue());
    }

    synchronized List<Actor> actorsWithHeldEvents() {
        return queues.isEmpty() ? List.of() : List.copyOf(queues.keySet());
    }

    synchronized boolean isFull(Actor actor) {
        HeldQueue queue = queues.get(actor);
        return queue != null && queue.events.size() >= MAX_HELD_PER_ACTOR;
    }

    synchronized Set<Long> idsOfFullActors() {
        return queues.isEmpty()
                ? Set.of()
                : queues.keySet().stream()
                        .filter(this::isFull)
                        .map(actor -> actor.id)
                        .collect(Collectors.toSet());
    }

    /** Returns false if the actor has no held events, or another dispatcher is delivering its events. */
    synchronized boolean claim(Actor actor, Dispatcher dispatcher) {
        HeldQueue queue = queues.get(actor);
        if (queue != null && queue.claimant == null && !hasPendingEvents(actor.tag)) {
            queue.claimant = dispatcher;
        }
        return queue != null && queue.claimant == dispatcher;
    }

    /** The next event of a claimed queue. Null ends the claim. */
    synchronized @Nullable HeldEvent poll(Actor actor) {
        HeldEvent next = requireNonNull(queues.get(actor)).events.poll();
        if (next == null) {
            queues.remove(actor);
        }
        return next;
    }

    /** Returns an event to the front of a claimed queue, and ends the claim. */
    synchronized void putBack(HeldEvent held) {
        HeldQueue queue = queueOf(held.event().actor());
        queue.events.addFirst(held);
        queue.claimant = null;
    }

    /** Any thread may deliver a removed actor's events, so the remover claims them before others can see it removed. */
    synchronized void markRemoved(Actor actor, Dispatcher remover) {
        claim(actor, remover);
        actor.markRemoved();
    }

    /** Follows the admission of a removed actor's last events. */
    synchronized void releaseTagLater(Actor actor) {
        removed.add(actor);
    }

    /** Ends any claims that an error left to a dispatcher, and frees the tags of removed actors that have no events left. */
    synchronized void endDispatch(Dispatcher dispatcher) {
        if (!queues.isEmpty()) {
            queues.values().stream()
                    .filter(queue -> queue.claimant == dispatcher)
                    .forEach(queue -> queue.claimant = null);
        }
        if (!removed.isEmpty()) {
            removed.removeIf(this::releaseTag);
        }
    }

    private boolean releaseTag(Actor actor) {
        if (hasPendingEvents(actor.tag) || queues.containsKey(actor)) {
            return false;
        }
        engine.actors.release(actor);
        return true;
    }
}
