package dev.cueline.host;

import dev.cueline.ActionLine;
import dev.cueline.Actor;
import dev.cueline.Bone;
import dev.cueline.ChangeEvent;
import dev.cueline.CuelineException;
import dev.cueline.EffectEvent;
import dev.cueline.Host;
import dev.cueline.KeyframeEvent;
import dev.cueline.LimitsEvent;
import dev.cueline.Listener;
import dev.cueline.Lock;
import dev.cueline.Owner;
import dev.cueline.PlayEvent;
import dev.cueline.PlaybackEvent;
import dev.cueline.QueuedEvent;
import dev.cueline.RootMotionEvent;
import dev.cueline.StopEvent;
import dev.cueline.host.config.EffectNames;
import dev.cueline.host.tracking.PlaybackContext;
import dev.cueline.host.tracking.TrackedEntity;
import dev.cueline.host.world.Offset;
import dev.cueline.host.world.ParticleData;
import dev.cueline.host.world.WorldObject;
import java.util.Objects;
import java.util.Set;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/** Turns the engine's events into changes in the world. */
final class EventApplier implements Host, Listener {
    private final AnimationService service;

    EventApplier(AnimationService service) {
        this.service = service;
    }

    @Override
    public boolean owns(Actor actor) {
        TrackedEntity tracked = TrackedEntity.of(actor);
        if (tracked.acting().isOwned()) {
            return true;
        }
        // The engine holds the event until the owner thread next steps, which a quiet entity would not make it do.
        tracked.requestStep();
        return false;
    }

    @Override
    public void onFailure(@Nullable Owner owner, Throwable failure) {
        service.problems().failed(owner == null ? "An action" : "A listener of " + owner.name(), failure);
    }

    @Override
    public void runAction(KeyframeEvent event, ActionLine line) {
        TrackedEntity tracked = TrackedEntity.of(event.actor());
        if (tracked.isSilenced(event)) {
            return;
        }
        PlaybackContext context =
                Objects.requireNonNullElse(tracked.playbacks().contextOf(event.playback()), service.plainContext());
        service.actions().run(event, line, context);
    }

    @Override
    public void onPlay(PlayEvent event) {
        TrackedEntity.of(event.actor()).onPlay(event, service.plainContext());
    }

    @Override
    public void onQueued(QueuedEvent event) {
        TrackedEntity.of(event.actor()).onQueued(event, service.plainContext());
    }

    @Override
    public void onChange(ChangeEvent event) {
        TrackedEntity.of(event.actor()).playbacks().onChange(event);
    }

    @Override
    public void onDropped(PlaybackEvent event) {
        TrackedEntity.of(event.actor()).onDropped(event);
    }

    @Override
    public void onStop(StopEvent event) {
        TrackedEntity.of(event.actor()).onStop(event);
    }

    @Override
    public void onModel(Actor actor, String model) {
        TrackedEntity tracked = TrackedEntity.of(actor);
        tracked.invalidateSummary();
        tracked.playbacks().notePoseChange();
    }

    @Override
    public void onWarning(Actor actor, String message) {
        service.problems().warnOnce(message);
    }

    @Override
    public void onEffect(EffectEvent event) {
        TrackedEntity tracked = TrackedEntity.of(event.actor());
        if (tracked.hasVanished() || tracked.isRetired()) {
            return;
        }
        String value = event.value();
        WorldObject body = tracked.acting();
        EffectNames names = service.config().names();
        switch (event.effectKind()) {
            case SOUND ->
                names.sound(value)
                        .ifPresent(sound -> atLocator(event, body, place -> place.playSound(sound, "master", 1, 1)));
            case PARTICLE ->
                names.particle(value)
                        .ifPresent(particle -> atLocator(
                                event,
                                body,
                                place -> place.spawnParticle(
                                        particle, 1, new Offset(0, 0, 0), 0, ParticleData.defaults(place.position()))));
            case COMMAND ->
                orSkip(() -> body.runCommandAsSelf(service.commands().checked(value)));
            default -> {}
        }
    }

    private void atLocator(EffectEvent event, WorldObject body, Consumer<WorldObject> effect) {
        orSkip(() -> {
            WorldObject place = placeOf(event, body);
            if (place == body || place.isOwned()) {
                effect.accept(place);
            } else {
                place.runOnOwner(() -> orSkip(() -> effect.accept(place)));
            }
        });
    }

    /** Packs often come without their geometry, so a locator that is missing is no fault. */
    private WorldObject placeOf(EffectEvent event, WorldObject body) {
        String locator = event.locator();
        try {
            return locator == null ? body : service.poses().of(event).placeOf(Bone.named(locator));
        } catch (CuelineException missing) {
            return body;
        }
    }

    private void orSkip(Runnable effect) {
        try {
            effect.run();
        } catch (IllegalArgumentException refusal) {
            service.problems().warnOnce("An effect was skipped: " + refusal.getMessage());
        }
    }

    @Override
    public void onLimits(LimitsEvent event) {
        TrackedEntity tracked = TrackedEntity.of(event.actor());
        if (!tracked.isRetired()) {
            Set<Lock> locks = event.locks();
            tracked.limit(locks.contains(Lock.MOVE) ? 0 : event.moveLimit(), !locks.contains(Lock.JUMP));
        }
    }

    @Override
    public void onRootMotion(RootMotionEvent event) {
        WorldObject object = TrackedEntity.of(event.actor()).acting();
        object.move(
                new Offset(event.xBlocks(), event.yBlocks(), event.zBlocks())
                        .turnedBy(object.position().yaw()),
                event.yawDegrees());
    }
}
