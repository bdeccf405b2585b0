package dev.cueline.host;

import dev.cueline.ActionLine;
import dev.cueline.Actor;
import dev.cueline.ChangeEvent;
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
import dev.cueline.host.tracking.PlaybackContext;
import dev.cueline.host.tracking.TrackedEntity;
import dev.cueline.host.world.Offset;
import dev.cueline.host.world.ParticleData;
import dev.cueline.host.world.WorldObject;
import java.util.Objects;
import java.util.Set;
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
        PlaybackContext context =
                Objects.requireNonNullElse(tracked.playbacks().contextOf(event.playback()), service.plainContext());
        service.actions().run(event, line, context);
    }

    @Override
    public void onPlay(PlayEvent event) {
        TrackedEntity.of(event.actor()).playbacks().onPlay(event, service.plainContext());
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
        TrackedEntity.of(actor).invalidateSummary();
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
        WorldObject object = tracked.acting();
        try {
            switch (event.effectKind()) {
                case SOUND -> object.playSound(event.value(), "master", 1, 1);
                case PARTICLE ->
                    object.spawnParticle(
                            event.value(), 1, new Offset(0, 0, 0), 0, ParticleData.defaults(object.position()));
                case COMMAND -> object.runCommandAsSelf(service.commands().checked(event.value()));
                default -> {}
            }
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
