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
    private static final class Entry {
        final Shift shift;
        final Entity entity;
        boolean awaitsStep;

        Entry(Shift shift) {
            this.shift = shift;
            entity = ((EntityBody) shift.performer().subject()).entity;
        }
    }

    private final Queue<Shift> starting = new ConcurrentLinkedQueue<>();
    private final List<Entry> present = new ArrayList<>();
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
            present.add(new Entry(shift));
        }
        steppedThreads.clear();
        // One that was removed just before its step has that step now, so that a death keeps its length.
        List<Shift> behind = new ArrayList<>();
        present.removeIf(entry -> {
            boolean wasPassedOver = entry.awaitsStep;
            entry.awaitsStep = true;
            if (entry.shift.isOver() || !hasDeparted(entry, director)) {
                return entry.shift.isOver();
            }
            if (wasPassedOver) {
                behind.add(entry.shift);
            }
            return departed.add(entry.shift);
        });
        director.step(behind);
        director.step(departed);
        departed.removeIf(Shift::isOver);
        busyNanos.add(System.nanoTime() - startNanos);
    }

    private static boolean hasDeparted(Entry entry, Director director) {
        Performer performer = entry.shift.performer();
        // A call may have met the entity in the middle of its removal, after the event.
        if (!performer.hasLeft() && entry.entity.isRemoved()) {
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
        for (Entry entry : present) {
            if (entry.entity.acquirable().isLocal() && entry.entity.getInstance() != null) {
                entry.awaitsStep = false;
                own.add(entry.shift);
            }
        }
        director.step(own);
        busyNanos.add(System.nanoTime() - startNanos);
    }

    long busyNanos() {
        return busyNanos.sum();
    }
}
