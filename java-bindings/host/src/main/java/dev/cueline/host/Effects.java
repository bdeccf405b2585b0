package dev.cueline.host;

import dev.cueline.ActionLine;
import dev.cueline.Actor;
import dev.cueline.EffectEvent;
import dev.cueline.Host;
import dev.cueline.KeyframeEvent;
import dev.cueline.LimitsEvent;
import dev.cueline.Listener;
import dev.cueline.Lock;
import dev.cueline.Owner;
import dev.cueline.PlayEvent;
import dev.cueline.RootMotionEvent;
import dev.cueline.StopEvent;
import java.util.Objects;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** Turns the engine's events into changes in the world. */
final class Effects implements Host, Listener {
    private final Director director;

    Effects(Director director) {
        this.director = director;
    }

    @Override
    public boolean owns(Actor actor) {
        return Performer.of(actor).body().isOwned();
    }

    @Override
    public void onFailure(@Nullable Owner owner, Throwable failure) {
        director.problems().failed(owner == null ? "An action" : "A listener of " + owner.name(), failure);
    }

    @Override
    public void runAction(KeyframeEvent event, ActionLine line) {
        Performer performer = Performer.of(event.actor());
        Context context = Objects.requireNonNullElseGet(
                performer.contextOf(event.playback()), () -> Context.of(director.owner()));
        new LineRun(director, performer, event, line, context).start();
    }

    @Override
    public void onPlay(PlayEvent event) {
        Performer.of(event.actor()).begin(event);
    }

    @Override
    public void onKeyframe(KeyframeEvent event) {
        Performer.of(event.actor()).reach(event);
    }

    @Override
    public void onStop(StopEvent event) {
        Performer.of(event.actor()).end(event);
    }

    @Override
    public void onModel(Actor actor, String model) {
        Performer.of(actor).reconsiderFacts();
    }

    @Override
    public void onWarning(Actor actor, String message) {
        director.problems().warnOnce(message);
    }

    @Override
    public void onEffect(EffectEvent event) {
        Performer performer = Performer.of(event.actor());
        if (performer.hasVanished() || performer.isRetired()) {
            return;
        }
        Body body = performer.body();
        try {
            switch (event.effectKind()) {
                case SOUND -> body.playSound(event.value(), 1, 1);
                case PARTICLE -> body.spawnParticle(event.value(), 1, new Offset(0, 0, 0), 0);
                case COMMAND -> body.runCommandAsSelf(director.commands().checked(event.value()));
                default -> {}
            }
        } catch (IllegalArgumentException refusal) {
            director.problems().warnOnce("An effect was skipped: " + refusal.getMessage());
        }
    }

    @Override
    public void onLimits(LimitsEvent event) {
        Performer performer = Performer.of(event.actor());
        if (!performer.isRetired()) {
            Set<Lock> locks = event.locks();
            performer.limit(locks.contains(Lock.MOVE) ? 0 : event.moveLimit(), !locks.contains(Lock.JUMP));
        }
    }

    @Override
    public void onRootMotion(RootMotionEvent event) {
        Body body = Performer.of(event.actor()).body();
        body.move(
                new Offset(event.xBlocks(), event.yBlocks(), event.zBlocks())
                        .turnedBy(body.place().yaw()),
                event.yawDegrees());
    }
}
