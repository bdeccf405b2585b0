package dev.cueline.host.posing;

import dev.cueline.EffectEvent;
import dev.cueline.KeyframeEvent;
import dev.cueline.Volume;
import dev.cueline.host.log.ProblemLog;
import dev.cueline.host.tracking.EntityTracker;
import dev.cueline.host.tracking.TrackedEntity;
import dev.cueline.host.world.WorldObject;
import java.util.List;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.function.Supplier;

/** Gives out {@link PoseView}s, and tells watchers what their hits cover. */
public final class Poses {
    private record Watcher(Object key, Consumer<List<Volume>> onHit) {}

    final ProblemLog problems;
    private final EntityTracker entities;
    private final List<Watcher> watchers = new CopyOnWriteArrayList<>();

    public Poses(EntityTracker entities, ProblemLog problems) {
        this.entities = entities;
        this.problems = problems;
    }

    /** The pose of all that an object plays. Do not keep it, since an idle object's tracked entity retires. */
    public PoseView of(WorldObject object) {
        TrackedEntity known = entities.find(object.key());
        if (known == null || known.isRetired() || known.hasVanished()) {
            known = entities.edit(object, Function.identity());
        }
        return of(known, PoseView.NO_PLAYBACK, 0);
    }

    public PoseView of(KeyframeEvent event) {
        return of(
                TrackedEntity.of(event.actor()),
                event.playbackId(),
                event.keyframe().tick());
    }

    public PoseView of(EffectEvent event) {
        return of(TrackedEntity.of(event.actor()), event.playbackId(), 0);
    }

    /** The pose as a playback sees it. {@code keyframeTick} tells its passes apart. */
    public PoseView of(TrackedEntity tracked, int playbackId, double keyframeTick) {
        return new PoseView(this, tracked, playbackId, keyframeTick);
    }

    /** Hears the volumes of each search for hits that an object makes, on its thread. Returns what ends that. */
    public Runnable watchHits(WorldObject object, Consumer<List<Volume>> onHit) {
        Watcher watcher = new Watcher(object.key(), onHit);
        watchers.add(watcher);
        return () -> watchers.remove(watcher);
    }

    void reportHit(WorldObject object, Supplier<List<Volume>> volumes) {
        for (Watcher watcher : watchers) {
            if (watcher.key.equals(object.key())) {
                watcher.onHit.accept(volumes.get());
            }
        }
    }
}
