package dev.cueline.host.saving;

import dev.cueline.Owner;
import dev.cueline.host.log.ProblemLog;
import dev.cueline.host.tracking.EntityTracker;
import dev.cueline.host.tracking.TrackedEntity;
import dev.cueline.host.world.ObjectGoneException;
import dev.cueline.host.world.WorldObject;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.atomic.AtomicBoolean;

/**
 * The entities and blocks whose animation is stored with them.
 *
 * <p>Paper and Folia write chunks to disk a few at a time, and tell no plugin. So the stored bytes are kept current: they
 * are written after each step in which something was due, which keeps a keyframe from firing twice, and once a second in
 * between, which keeps the positions.
 *
 * <p>Until something is made persistent, no stored data is read at all.
 */
public final class Persistence {
    private static final int REFRESH_PERIOD_TICKS = 20;

    private final EntityTracker entities;
    private final Owner owner;
    private final ProblemLog problems;
    private final Map<TrackedEntity, PersistentEntity> members = new ConcurrentHashMap<>();
    private final AtomicBoolean isInUse = new AtomicBoolean();
    private volatile Runnable useWatcher = () -> {};
    private int ticksSinceRefresh;

    /** {@code owner} gets what was saved for an owner that is no longer there. */
    public Persistence(EntityTracker entities, Owner owner, ProblemLog problems) {
        this.entities = entities;
        this.owner = owner;
        this.problems = problems;
    }

    /** Hears, once and on any thread, that persistence has come into use. From then on, call {@link #tick}. */
    public void watchUse(Runnable watcher) {
        useWatcher = watcher;
    }

    /** Has stored data read from now on. */
    public void startUsing() {
        if (!isInUse.getAndSet(true)) {
            useWatcher.run();
        }
    }

    public boolean isInUse() {
        return isInUse.get();
    }

    /**
     * Sets whether an object is persistent, whatever its binding says. Any thread may call this.
     *
     * @throws ObjectGoneException if the object is known to have left the world
     */
    public void set(WorldObject object, boolean isWanted) {
        startUsing();
        entities.change(object, tracked -> {
            memberFor(tracked).setByCall(isWanted);
            tracked.save();
        });
    }

    /**
     * Notes what an entity's binding asks for, and restores the entity if it has not been. Call it on the owner thread,
     * with the entity's lock, and before the binding is applied.
     */
    public void bind(TrackedEntity tracked, boolean isWanted) {
        if (!isInUse()) {
            return;
        }
        byte[] bytes = tracked.unrestoredBytes();
        if (isWanted || bytes != null || members.containsKey(tracked)) {
            PersistentEntity member = memberFor(tracked);
            member.setByBinding(isWanted);
            if (bytes != null) {
                tracked.noteRestored();
                member.restore(owner, bytes);
            }
        }
    }

    private PersistentEntity memberFor(TrackedEntity tracked) {
        return members.computeIfAbsent(tracked, key -> new PersistentEntity(key, problems));
    }

    /** Call it once a tick, from one thread at a time. It need own no entity. */
    public void tick() {
        if (++ticksSinceRefresh == REFRESH_PERIOD_TICKS) {
            ticksSinceRefresh = 0;
            members.keySet().removeIf(TrackedEntity::isRetired);
            members.keySet().stream().filter(TrackedEntity::isPersistent).forEach(TrackedEntity::requestStep);
        }
    }

    /** Writes the bytes of every persistent entity that this thread owns. */
    public void saveAll() {
        members.keySet().forEach(TrackedEntity::save);
    }

    /**
     * Like {@link #saveAll}, and then writes no more for an entity until its next step. A server that stops disables
     * other plugins first, which takes their controllers and playbacks away, and that must not be saved.
     */
    public void saveBeforeRevocation() {
        members.forEach((tracked, member) -> {
            synchronized (tracked) {
                tracked.save();
                member.holdUntilNextStep();
            }
            entities.wake(tracked);
        });
    }

    /**
     * Saves a persistent object, on its owner thread, and lets go of it. Paper may keep an unloaded chunk in memory for
     * long, and what is in it must not go on meanwhile.
     */
    public void unload(Object key) {
        TrackedEntity tracked = entities.find(key);
        if (tracked != null && tracked.isPersistent()) {
            entities.vanish(tracked);
        }
    }
}
