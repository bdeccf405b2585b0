package dev.cueline.minestom;

import dev.cueline.host.AnimationService;
import dev.cueline.host.tracking.TickRegistration;
import dev.cueline.host.tracking.TickScheduler;
import dev.cueline.host.tracking.TrackedEntity;
import java.util.ArrayList;
import java.util.List;
import java.util.Queue;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.ConcurrentLinkedQueue;
import java.util.concurrent.atomic.LongAdder;
import net.minestom.server.entity.Entity;

/**
 * Has each tick thread step its own entities together, once a tick.
 *
 * <p>Minestom has no task for a tick thread, so the first entity that a thread ticks sets off its step. Entities change
 * threads only between ticks, which is also the only time that the list of registrations changes.
 */
final class TickThreadScheduler implements TickScheduler {
    private static final class Entry {
        final TickRegistration registration;
        final Entity entity;
        boolean awaitsStep;

        Entry(TickRegistration registration) {
            this.registration = registration;
            entity = ((EntityObject) registration.tracked().subject()).entity;
        }
    }

    private final Queue<TickRegistration> starting = new ConcurrentLinkedQueue<>();
    private final List<Entry> present = new ArrayList<>();
    /** The registrations of removed entities, which no tick thread has. */
    private final List<TickRegistration> departed = new ArrayList<>();

    private final Set<Thread> steppedThreads = ConcurrentHashMap.newKeySet();
    private final LongAdder busyNanos = new LongAdder();

    @Override
    public boolean start(TickRegistration registration) {
        return starting.add(registration);
    }

    /** Call it on the thread of Minestom's scheduler, while the tick threads wait. */
    void beginTick(AnimationService service) {
        long startNanos = System.nanoTime();
        for (TickRegistration registration = starting.poll(); registration != null; registration = starting.poll()) {
            present.add(new Entry(registration));
        }
        steppedThreads.clear();
        // An entity that was removed just before its step has that step now, so that a death keeps its length.
        List<TickRegistration> behind = new ArrayList<>();
        present.removeIf(entry -> {
            boolean wasPassedOver = entry.awaitsStep;
            entry.awaitsStep = true;
            if (entry.registration.isOver() || !hasDeparted(entry, service)) {
                return entry.registration.isOver();
            }
            if (wasPassedOver) {
                behind.add(entry.registration);
            }
            return departed.add(entry.registration);
        });
        service.entities().step(behind);
        service.entities().step(departed);
        departed.removeIf(TickRegistration::isOver);
        busyNanos.add(System.nanoTime() - startNanos);
    }

    private static boolean hasDeparted(Entry entry, AnimationService service) {
        TrackedEntity tracked = entry.registration.tracked();
        // A call may have met the entity in the middle of its removal, after the event.
        if (!tracked.hasLeft() && entry.entity.isRemoved()) {
            service.entities().leave(tracked);
        }
        return tracked.hasLeft();
    }

    /** Call it on a tick thread, after any entity's tick. */
    void stepOwnEntities(AnimationService service) {
        Thread thread = Thread.currentThread();
        if (steppedThreads.contains(thread) || !steppedThreads.add(thread)) {
            return;
        }
        long startNanos = System.nanoTime();
        List<TickRegistration> own = new ArrayList<>(present.size());
        for (Entry entry : present) {
            if (entry.entity.acquirable().isLocal() && entry.entity.getInstance() != null) {
                entry.awaitsStep = false;
                own.add(entry.registration);
            }
        }
        service.entities().step(own);
        busyNanos.add(System.nanoTime() - startNanos);
    }

    long busyNanos() {
        return busyNanos.sum();
    }
}
