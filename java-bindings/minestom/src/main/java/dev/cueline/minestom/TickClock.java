package dev.cueline.minestom;

import dev.cueline.host.Clock;
import dev.cueline.host.Director;
import dev.cueline.host.Performer;
import dev.cueline.host.Shift;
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
 * threads only between ticks, which is also the only time that the list of shifts changes.
 */
final class TickClock implements Clock {
    private final Queue<Shift> starting = new ConcurrentLinkedQueue<>();
    private final List<Shift> present = new ArrayList<>();
    /** Of removed entities, which no tick thread has. */
    private final List<Shift> departed = new ArrayList<>();

    private final Set<Thread> steppedThreads = ConcurrentHashMap.newKeySet();
    private final LongAdder busyNanos = new LongAdder();

    @Override
    public boolean start(Shift shift) {
        return starting.add(shift);
    }

    /** On the scheduler's thread, while the tick threads wait. */
    void beginTick(Director director) {
        long startNanos = System.nanoTime();
        for (Shift shift = starting.poll(); shift != null; shift = starting.poll()) {
            present.add(shift);
        }
        present.removeIf(shift -> shift.isOver() || (hasDeparted(shift, director) && departed.add(shift)));
        director.step(departed);
        departed.removeIf(Shift::isOver);
        steppedThreads.clear();
        busyNanos.add(System.nanoTime() - startNanos);
    }

    private static boolean hasDeparted(Shift shift, Director director) {
        Performer performer = shift.performer();
        // A call may have met the entity in the middle of its removal, after the event.
        if (!performer.hasLeft() && entityOf(shift).isRemoved()) {
            director.leave(performer);
        }
        return performer.hasLeft();
    }

    /** On a tick thread, after any entity's tick. */
    void stepOwnEntities(Director director) {
        Thread thread = Thread.currentThread();
        if (steppedThreads.contains(thread) || !steppedThreads.add(thread)) {
            return;
        }
        long startNanos = System.nanoTime();
        List<Shift> own = new ArrayList<>(present.size());
        for (Shift shift : present) {
            Entity entity = entityOf(shift);
            if (entity.acquirable().isLocal() && entity.getInstance() != null) {
                own.add(shift);
            }
        }
        director.step(own);
        busyNanos.add(System.nanoTime() - startNanos);
    }

    long busyNanos() {
        return busyNanos.sum();
    }

    private static Entity entityOf(Shift shift) {
        return ((EntityBody) shift.performer().subject()).entity;
    }
}
