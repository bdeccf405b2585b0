package dev.cueline.host.tracking;

import dev.cueline.Actor;
import dev.cueline.Batch;
import dev.cueline.CuelineException;
import dev.cueline.Engine;
import dev.cueline.Owner;
import dev.cueline.host.log.ProblemLog;
import dev.cueline.host.world.ObjectGoneException;
import dev.cueline.host.world.Sense;
import dev.cueline.host.world.WorldObject;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Queue;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.ConcurrentLinkedQueue;
import java.util.concurrent.atomic.AtomicLong;
import java.util.function.Consumer;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/** Keeps a {@link TrackedEntity} for each world object that the engine knows, and steps them in batches. */
public final class EntityTracker {
    /** Figures for operators. Each batch is one native step. */
    public record Statistics(int trackedEntities, long awake, long batches, long steps, long busyNanos) {}

    private final Engine engine;
    private final TickScheduler scheduler;
    private final ProblemLog problems;
    private final Map<Object, TrackedEntity> byKey = new ConcurrentHashMap<>();
    /** Batches are pooled, since a region has no thread of its own and a listener may start a second dispatch. */
    private final Queue<Batch> spareBatches = new ConcurrentLinkedQueue<>();
    /** The actors of entities that were retired with no event left to deliver, so any thread may remove them. */
    private final Queue<Actor> discarded = new ConcurrentLinkedQueue<>();

    private final AtomicLong serials = new AtomicLong();
    private final AtomicLong batches = new AtomicLong();
    private final AtomicLong steps = new AtomicLong();
    private final AtomicLong busyNanos = new AtomicLong();

    public EntityTracker(Engine engine, TickScheduler scheduler, ProblemLog problems) {
        this.engine = engine;
        this.scheduler = scheduler;
        this.problems = problems;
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
                if (tracked.wake(scheduler)) {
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

    private TrackedEntity track(WorldObject object) {
        if (object.isOwned() && object.presence() == WorldObject.Presence.GONE) {
            throw new ObjectGoneException();
        }
        return new TrackedEntity(serials.incrementAndGet(), object, engine);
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

    /** Notes, on its owner thread, that a subject is leaving the world. Its stops come out of its next step. */
    public void leave(TrackedEntity tracked) {
        synchronized (tracked) {
            tracked.leave();
            if (tracked.isAwake() || tracked.isRetired()) {
                return;
            }
            tracked.retire();
        }
        discard(tracked);
    }

    /** Steps, in one native call, those of the registered entities that this thread owns. */
    public void step(List<TickRegistration> registrations) {
        if ((registrations.isEmpty() && discarded.isEmpty()) || engine.isClosed()) {
            return;
        }
        long startNanos = System.nanoTime();
        List<TrackedEntity> claimed = new ArrayList<>(registrations.size());
        try {
            withBatch(batch -> step(registrations, claimed, batch));
        } finally {
            claimed.forEach(TrackedEntity::release);
            busyNanos.addAndGet(System.nanoTime() - startNanos);
        }
    }

    private void step(List<TickRegistration> registrations, List<TrackedEntity> claimed, Batch batch) {
        for (Actor actor = discarded.poll(); actor != null; actor = discarded.poll()) {
            batch.remove(actor);
        }
        for (TickRegistration registration : registrations) {
            TrackedEntity tracked = registration.tracked();
            if (!registration.isOver() && tracked.acting().isOwned() && tracked.claim()) {
                claimed.add(tracked);
                try {
                    tracked.join(batch);
                } catch (RuntimeException | LinkageError failure) {
                    problems.failed("Sensing", failure);
                }
            }
        }
        batches.incrementAndGet();
        steps.addAndGet(batch.size());
        batch.step();
        for (TrackedEntity tracked : claimed) {
            // Most entities have no work after a step, and this spares them two locks and a look at their object.
            if (!tracked.mayHaveWorkAfterStep()) {
                continue;
            }
            tracked.runDueDelays();
            // A listener may have sent the entity to another region, which then decides.
            if (tracked.acting().isOwned() && tracked.sleepOrRetireIfDone()) {
                byKey.remove(tracked.subject().key(), tracked);
                batch.remove(tracked.actor());
            }
            tracked.finishRecordingIfDue();
        }
    }

    private void withBatch(Consumer<Batch> use) {
        Batch batch = Objects.requireNonNullElseGet(spareBatches.poll(), engine::newBatch);
        try {
            use.accept(batch);
        } catch (CuelineException failure) {
            // A listener may close the engine.
            if (!engine.isClosed()) {
                throw failure;
            }
        } finally {
            batch.clear();
            spareBatches.add(batch);
        }
    }

    /** Revokes an owner in the engine, delivers the stops of this thread's entities, and unsets the owner's facts. */
    public void revoke(Owner leaving) {
        withBatch(batch ->
                batch.revoke(leaving, actor -> TrackedEntity.of(actor).acting().isOwned()));
        byKey.values().forEach(tracked -> tracked.forget(leaving));
    }

    /** Call it after a load, which may change what any controller reads. */
    public void invalidateSummaries() {
        byKey.values().forEach(TrackedEntity::invalidateSummary);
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
