package dev.cueline.host.tracking;

import dev.cueline.Actor;
import dev.cueline.Batch;
import dev.cueline.CuelineException;
import dev.cueline.Engine;
import dev.cueline.Owner;
import dev.cueline.host.log.ProblemLog;
import dev.cueline.host.sensing.Sensors;
import dev.cueline.host.world.ObjectGoneException;
import dev.cueline.host.world.Sense;
import dev.cueline.host.world.WorldObject;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.List;
import java.util.Map;
import java.util.Queue;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.ConcurrentLinkedQueue;
import java.util.concurrent.atomic.AtomicBoolean;
import java.util.concurrent.atomic.AtomicLong;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;

/**
 * Keeps a {@link TrackedEntity} for each world object that the engine knows, and steps them. A scheduler's tick is
 * {@link #poll} for each entity that has facts to read, {@link #stepQuiet} for its roster, and {@link #step} for the rest.
 */
public final class EntityTracker {
    /** Figures for operators. Each batch is one native step of the entities that were due. */
    public record Statistics(int trackedEntities, long awake, long batches, long steps, long busyNanos) {}

    /** A batch, the due entities that its thread owns, and those of them that it has claimed. */
    private record PooledBatch(Batch batch, List<TrackedEntity> owned, List<TrackedEntity> claimed) {}

    private final Engine engine;
    private final TickScheduler scheduler;
    private final ProblemLog problems;
    private final Map<Object, TrackedEntity> byKey = new ConcurrentHashMap<>();
    /** Batches are pooled, since a region has no thread of its own and a listener may start a second dispatch. */
    private final Deque<PooledBatch> spareBatches = new ArrayDeque<>();
    /** The actors of entities that were retired with no event left to deliver, so any thread may remove them. */
    private final Queue<Actor> discarded = new ConcurrentLinkedQueue<>();

    private final AtomicBoolean stopsOnDeath = new AtomicBoolean();
    private final AtomicLong serials = new AtomicLong();
    private final AtomicLong batches = new AtomicLong();
    private final AtomicLong steps = new AtomicLong();
    private final AtomicLong busyNanos = new AtomicLong();
    private volatile Consumer<TrackedEntity> modelWatcher = tracked -> {};
    private volatile Consumer<TrackedEntity> firstStepWatcher = tracked -> {};

    public EntityTracker(Engine engine, TickScheduler scheduler, ProblemLog problems) {
        this.engine = engine;
        this.scheduler = scheduler;
        this.problems = problems;
    }

    /**
     * Hears each change of a {@link TrackedEntity#modelChoice}, on any thread and under the entity's lock. Call it
     * before anything is tracked.
     */
    public void watchModels(Consumer<TrackedEntity> watcher) {
        modelWatcher = watcher;
    }

    /** Hears of each entity just before its first step, on its owner thread. Call it before anything is tracked. */
    public void watchFirstSteps(Consumer<TrackedEntity> watcher) {
        firstStepWatcher = watcher;
    }

    /** The tracked entity with this {@link WorldObject#key}, if there is one. */
    public @Nullable TrackedEntity find(Object key) {
        return byKey.get(key);
    }

    /**
     * Changes an object's tracked entity, making one if need be, and has it stepped. Any thread may call this.
     *
     * @throws ObjectGoneException if the object is known to have left the world
     */
    public <T extends @Nullable Object> T edit(WorldObject object, Function<TrackedEntity, T> change) {
        while (true) {
            TrackedEntity tracked = byKey.compute(
                    object.key(),
                    (key, known) -> known == null || known.isRetired() || known.hasVanished() ? track(object) : known);
            synchronized (tracked) {
                if (tracked.isRetired()) {
                    continue;
                }
                if (tracked.wake()) {
                    return change.apply(tracked);
                }
                tracked.retire();
            }
            discard(tracked);
            throw new ObjectGoneException();
        }
    }

    /** Like {@link #edit}, for a change with no result. */
    public void change(WorldObject object, Consumer<TrackedEntity> change) {
        edit(object, tracked -> {
            change.accept(tracked);
            return tracked;
        });
    }

    /** Gives an entity a step even if it sleeps, unless it has left. Any thread may call this. */
    public void wake(TrackedEntity tracked) {
        synchronized (tracked) {
            if (!tracked.isRetired() && !tracked.hasLeft()) {
                tracked.wake();
            }
        }
    }

    private TrackedEntity track(WorldObject object) {
        if (object.isOwned() && object.presence() == WorldObject.Presence.GONE) {
            throw new ObjectGoneException();
        }
        return new TrackedEntity(serials.incrementAndGet(), object, engine, scheduler, modelWatcher, stopsOnDeath::get);
    }

    private void discard(TrackedEntity tracked) {
        byKey.remove(tracked.subject().key(), tracked);
        tracked.finishRecording();
        discarded.add(tracked.actor());
    }

    /** Latches a pulse for the next step, from any thread. */
    public void pulse(Object key, Sense pulse) {
        TrackedEntity tracked = byKey.get(key);
        if (tracked != null && tracked.isAwake()) {
            tracked.pulse(pulse);
        }
    }

    /**
     * Like {@link #pulse}, for a player's click, swing, drop or swap. Call it on the owner thread, also for a cancelled
     * event. {@code tick} is any count of the player's ticks.
     */
    public void gesture(Object key, Sense gesture, long tick, boolean isCancelled) {
        TrackedEntity tracked = byKey.get(key);
        if (tracked != null && tracked.isAwake() && tracked.sensors().admitsGesture(gesture, tick, isCancelled)) {
            tracked.pulse(gesture);
        }
    }

    /** Sets whether a death preempts the entity's commanded playbacks below the terminal priority. */
    public void setStopsOnDeath(boolean isWanted) {
        stopsOnDeath.set(isWanted);
    }

    /** Notes a death that no plugin can cancel any more. Keyframes that it cuts off are withheld even in this tick. */
    public void noteDeath(Object key) {
        TrackedEntity tracked = byKey.get(key);
        if (tracked != null) {
            tracked.noteDeath();
            noteChange(key);
        }
    }

    /** Notes, from any thread, that an object has changed, so that its next step reads it afresh. */
    public void noteChange(Object key) {
        TrackedEntity tracked = byKey.get(key);
        if (tracked != null && tracked.isAwake()) {
            tracked.noteChange();
        }
    }

    /**
     * Notes, on its owner thread, that the server has taken an entity out of its world, for good or to put it back
     * elsewhere. Its next step finds out which, so it has one even if it sleeps.
     */
    public void noteWithdrawal(Object key) {
        TrackedEntity tracked = byKey.get(key);
        if (tracked != null && !tracked.noteWithdrawal()) {
            leave(tracked);
        }
    }

    /**
     * Notes, on its owner thread, that a subject is leaving the world. A dead mob's timeline goes on as a corpse's.
     * Any other subject's stops come out of its next step.
     */
    public void leave(TrackedEntity tracked) {
        leave(tracked, true);
    }

    /** Like {@link #leave}, for a removal that is not the end of a death, and so leaves no corpse. */
    public void vanish(TrackedEntity tracked) {
        leave(tracked, false);
    }

    /** Has each subject vanish whose {@link TrackedEntity#acting} object is gone, corpses included. */
    public void vanishIf(Predicate<WorldObject> isGone) {
        for (TrackedEntity tracked : byKey.values()) {
            if (isGone.test(tracked.acting())) {
                vanish(tracked);
            }
        }
    }

    private void leave(TrackedEntity tracked, boolean mayBeCorpse) {
        synchronized (tracked) {
            tracked.leave(mayBeCorpse);
            if (tracked.isAwake() || tracked.isRetired()) {
                return;
            }
            tracked.retire();
        }
        discard(tracked);
    }

    /** Polls an entity's sensors, on its owner thread. */
    public void poll(Sensors sensors) {
        try {
            sensors.poll();
        } catch (RuntimeException | LinkageError failure) {
            problems.failed("Sensing", failure);
        }
    }

    /** Steps the quiet entities of a roster without touching them, and adds the rest to {@code due}. */
    public void stepQuiet(Roster roster, List<TickRegistration> due) {
        long startNanos = System.nanoTime();
        try {
            steps.addAndGet(roster.stepQuiet(engine, due));
        } catch (CuelineException failure) {
            throwUnlessClosed(failure);
        }
        addBusyNanos(System.nanoTime() - startNanos);
    }

    /** Steps, in one native call, those of the due entities that this thread owns. The others stay due. */
    public void step(List<TickRegistration> due) {
        if ((due.isEmpty() && discarded.isEmpty()) || engine.isClosed()) {
            return;
        }
        long startNanos = System.nanoTime();
        PooledBatch pooled = takeBatch();
        try {
            step(due, pooled);
        } catch (CuelineException failure) {
            throwUnlessClosed(failure);
        } finally {
            giveBack(pooled);
            addBusyNanos(System.nanoTime() - startNanos);
        }
    }

    private void step(List<TickRegistration> due, PooledBatch pooled) {
        Batch batch = pooled.batch;
        List<TrackedEntity> claimed = pooled.claimed;
        for (Actor actor = discarded.poll(); actor != null; actor = discarded.poll()) {
            batch.remove(actor);
        }
        // These are three loops because a claim is a fence, which would keep the others' cache misses from overlapping.
        for (int index = 0; index < due.size(); index++) {
            TickRegistration registration = due.get(index);
            TrackedEntity tracked = registration.tracked();
            if (!registration.isOver()
                    && !tracked.actor().isRemoved()
                    && tracked.acting().isOwned()) {
                pooled.owned.add(tracked);
            }
        }
        for (int index = 0; index < pooled.owned.size(); index++) {
            if (pooled.owned.get(index).claim()) {
                claimed.add(pooled.owned.get(index));
            }
        }
        for (int index = 0; index < claimed.size(); index++) {
            TrackedEntity tracked = claimed.get(index);
            try {
                if (tracked.requestedSteps() == 0) {
                    firstStepWatcher.accept(tracked);
                }
                tracked.join(batch);
            } catch (RuntimeException | LinkageError failure) {
                problems.failed("Sensing", failure);
            }
        }
        batches.incrementAndGet();
        steps.addAndGet(batch.size());
        batch.step();
        for (int index = 0; index < claimed.size(); index++) {
            TrackedEntity tracked = claimed.get(index);
            if (!tracked.mayHaveWorkAfterStep()) {
                tracked.save();
            } else {
                tracked.runDueDelays();
                tracked.save();
                // A listener may have sent the entity to another region, which then decides.
                if (!tracked.acting().isOwned()) {
                    tracked.requestStep();
                } else if (tracked.sleepOrRetireIfDone()) {
                    byKey.remove(tracked.subject().key(), tracked);
                    batch.remove(tracked.actor());
                }
                tracked.finishRecordingIfDue();
            }
        }
    }

    private PooledBatch takeBatch() {
        synchronized (spareBatches) {
            return spareBatches.isEmpty()
                    ? new PooledBatch(engine.newBatch(), new ArrayList<>(), new ArrayList<>())
                    : spareBatches.pop();
        }
    }

    private void giveBack(PooledBatch pooled) {
        for (int index = 0; index < pooled.claimed.size(); index++) {
            pooled.claimed.get(index).release();
        }
        pooled.owned.clear();
        pooled.claimed.clear();
        pooled.batch.clear();
        synchronized (spareBatches) {
            spareBatches.push(pooled);
        }
    }

    /** A listener may close the engine. */
    private void throwUnlessClosed(CuelineException failure) {
        if (!engine.isClosed()) {
            throw failure;
        }
    }

    /** Counts time that was spent on the entities, for {@link #statistics}. */
    public void addBusyNanos(long nanos) {
        busyNanos.addAndGet(nanos);
    }

    public long busyNanos() {
        return busyNanos.get();
    }

    /** Revokes an owner in the engine, delivers the stops of this thread's entities, and unsets the owner's facts. */
    public void revoke(Owner leaving) {
        PooledBatch pooled = takeBatch();
        try {
            pooled.batch.revoke(
                    leaving, actor -> TrackedEntity.of(actor).acting().isOwned());
        } catch (CuelineException failure) {
            throwUnlessClosed(failure);
        } finally {
            giveBack(pooled);
        }
        byKey.values().forEach(tracked -> tracked.forget(leaving));
    }

    /** Call it after a load, which may change what any controller reads. */
    public void invalidateSummaries() {
        byKey.values().forEach(TrackedEntity::invalidateController);
    }

    public Statistics statistics() {
        long awake = byKey.values().stream().filter(TrackedEntity::isAwake).count();
        return new Statistics(engine.actorCount(), awake, batches.get(), steps.get(), busyNanos.get());
    }

    /** Before the engine closes: ends all stepping and recording, and lifts the limits of this thread's entities. */
    public void retireAll() {
        for (TrackedEntity tracked : byKey.values()) {
            tracked.retire();
            tracked.finishRecording();
            if (tracked.acting().isOwned()) {
                tracked.limit(1, true);
            }
        }
    }

    /** After the engine has closed: lets go of every entity. */
    public void clear() {
        byKey.clear();
    }
}
