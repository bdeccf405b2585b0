package dev.cueline.minestom;

import dev.cueline.host.sensing.Sensors;
import dev.cueline.host.tracking.EntityTracker;
import dev.cueline.host.tracking.Roster;
import dev.cueline.host.tracking.TickRegistration;
import dev.cueline.host.tracking.TickScheduler;
import java.util.ArrayList;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Queue;
import java.util.Set;
import java.util.concurrent.ConcurrentLinkedQueue;
import java.util.concurrent.CopyOnWriteArrayList;
import net.minestom.server.entity.Entity;
import org.jspecify.annotations.Nullable;

/**
 * Polls each entity in its own tick, while its memory is at hand, and has each tick thread step its due entities.
 *
 * <p>A thread steps early in its tick, at the first of its {@link TickHooks}. The first thread to get there steps the
 * quiet entities of all. Entities change threads only between ticks.
 */
final class TickThreadScheduler implements TickScheduler {
    /** What one tick thread keeps between ticks. */
    private static final class ThreadState {
        final List<TickRegistration> own = new ArrayList<>();
        final PollGroup unpolled = new PollGroup();
        long steppedTick = -1;
        long firstEntityTick = -1;
    }

    private final Queue<TickRegistration> changed = new ConcurrentLinkedQueue<>();
    private final Queue<TickRegistration> newBlocks = new ConcurrentLinkedQueue<>();
    private final Roster roster = new Roster();
    private final SensorTable sensors = new SensorTable();
    /** This tick's due entities. Each tick thread puts null in the place of those that it takes. */
    private final List<@Nullable TickRegistration> due = new ArrayList<>();
    /** The registrations of removed entities, which no tick thread has. */
    private final Set<TickRegistration> departed = new LinkedHashSet<>();

    /** Nor has any a block, so the scheduler's thread polls and steps these too. */
    private final List<TickRegistration> blocks = new ArrayList<>();

    private final List<ThreadState> threads = new CopyOnWriteArrayList<>();

    @SuppressWarnings("ThreadLocalUsage") // Each host has its own state for a thread.
    private final ThreadLocal<ThreadState> ownState = ThreadLocal.withInitial(this::newThreadState);

    private long tick;
    private boolean hasSteppedQuiet = true;

    @Override
    public boolean start(TickRegistration registration) {
        return (isOfBlock(registration) ? newBlocks : changed).add(registration);
    }

    @Override
    public void update(TickRegistration registration) {
        if (!isOfBlock(registration)) {
            changed.add(registration);
        }
    }

    private ThreadState newThreadState() {
        ThreadState state = new ThreadState();
        threads.add(state);
        return state;
    }

    private static Entity entityOf(TickRegistration registration) {
        return ((EntityObject) registration.tracked().subject()).entity;
    }

    /** Call it on the thread of Minestom's scheduler, while the tick threads wait. */
    void beginTick(EntityTracker entities, TickHooks hooks) {
        threads.forEach(thread -> thread.unpolled.poll(sensors, entities));
        long startNanos = System.nanoTime();
        if (!hasSteppedQuiet) {
            roster.collectAll(due);
        }
        // An entity that was removed just before its step has that step now, so that a death keeps its length.
        due.removeIf(registration -> registration == null || !hasDeparted(registration, entities));
        for (TickRegistration registration = changed.poll(); registration != null; registration = changed.poll()) {
            admit(registration, entities);
        }
        entities.addBusyNanos(System.nanoTime() - startNanos);

        entities.step(due);
        due.clear();
        entities.step(departed.isEmpty() ? List.of() : List.copyOf(departed));
        stepBlocks(entities);
        hasSteppedQuiet = false;
        tick++;
        hooks.prepareTick(!sensors.isEmpty());
    }

    private void stepBlocks(EntityTracker entities) {
        for (TickRegistration added = newBlocks.poll(); added != null; added = newBlocks.poll()) {
            blocks.add(added);
        }
        if (blocks.isEmpty()) {
            return;
        }
        blocks.removeIf(TickRegistration::isOver);
        for (int index = 0; index < blocks.size(); index++) {
            if (blocks.get(index).needsPolling()) {
                entities.poll(blocks.get(index).tracked().sensors());
            }
        }
        entities.step(blocks);
    }

    private static boolean isOfBlock(TickRegistration registration) {
        return registration.tracked().subject() instanceof BlockObject;
    }

    private void admit(TickRegistration registration, EntityTracker entities) {
        if (registration.isOver()) {
            departed.remove(registration);
        } else if (hasDeparted(registration, entities)) {
            registration.leaveRoster();
            departed.add(registration);
        } else {
            roster.add(registration);
        }
        int id = entityOf(registration).getEntityId();
        if (registration.needsPolling()) {
            sensors.put(id, registration.tracked().sensors());
        } else {
            sensors.remove(id, registration.tracked().sensors());
        }
    }

    private static boolean hasDeparted(TickRegistration registration, EntityTracker entities) {
        // A call may have met the entity in the middle of its removal, after the event.
        if (!registration.tracked().hasLeft() && entityOf(registration).isRemoved()) {
            entities.leave(registration.tracked());
        }
        return registration.tracked().hasLeft();
    }

    /** Call it on a tick thread, after any entity's tick. */
    void afterTickOf(Entity entity, EntityTracker entities, TickHooks hooks) {
        ThreadState thread = ownState.get();
        if (thread.firstEntityTick != tick) {
            thread.firstEntityTick = tick;
            hooks.ensureTicker(entity);
            pollFirstAndStep(sensors.get(entity.getEntityId()), entities);
        } else if (!sensors.isEmpty() && thread.unpolled.add(entity.getEntityId())) {
            thread.unpolled.poll(sensors, entities);
        }
    }

    private void pollFirstAndStep(@Nullable Sensors first, EntityTracker entities) {
        if (first != null) {
            // A fact that held for one tick must reach a step before the next reading overwrites it.
            if (first.hasUnsent()) {
                stepOnce(entities);
            }
            entities.poll(first);
        }
        stepOnce(entities);
    }

    /** Steps the calling tick thread's due entities, unless it has done so in this tick. */
    void stepOnce(EntityTracker entities) {
        ThreadState thread = ownState.get();
        if (thread.steppedTick != tick) {
            thread.steppedTick = tick;
            try {
                takeOwn(thread.own, entities);
                entities.step(thread.own);
            } finally {
                thread.own.clear();
            }
        }
    }

    private synchronized void takeOwn(List<TickRegistration> own, EntityTracker entities) {
        if (!hasSteppedQuiet) {
            hasSteppedQuiet = true;
            entities.stepQuiet(roster, due);
        }
        long startNanos = System.nanoTime();
        for (int index = 0; index < due.size(); index++) {
            TickRegistration registration = due.get(index);
            Entity entity = registration == null ? null : entityOf(registration);
            if (entity != null && entity.acquirable().isLocal() && entity.getInstance() != null) {
                own.add(due.set(index, null));
            }
        }
        entities.addBusyNanos(System.nanoTime() - startNanos);
    }
}
