package dev.cueline.plugin.backend;

import dev.cueline.Actor;
import dev.cueline.Animation;
import dev.cueline.ChangeEvent;
import dev.cueline.EffectEvent;
import dev.cueline.KeyframeEvent;
import dev.cueline.LimitsEvent;
import dev.cueline.Listener;
import dev.cueline.Lock;
import dev.cueline.PlayEvent;
import dev.cueline.PlaybackEvent;
import dev.cueline.RootMotionEvent;
import dev.cueline.StateEvent;
import dev.cueline.StopEvent;
import dev.cueline.api.AnimationListener;
import dev.cueline.api.AnimationTarget;
import dev.cueline.host.posing.Poses;
import dev.cueline.host.tracking.TrackedEntity;
import dev.cueline.plugin.world.Platform;
import java.util.Collections;
import java.util.Map;
import java.util.WeakHashMap;
import java.util.stream.Collectors;
import org.bukkit.Location;
import org.bukkit.block.Block;
import org.bukkit.entity.Entity;
import org.jspecify.annotations.Nullable;

/** Passes the engine's events to a plugin's listener. */
final class ApiListener implements Listener {
    private final AnimationListener listener;
    private final Poses poses;
    /** Not static, because only the animations of one engine can be compared. */
    private final Map<Animation, ApiAnimation> animations = Collections.synchronizedMap(new WeakHashMap<>());

    ApiListener(AnimationListener listener, Poses poses) {
        this.poses = poses;
        this.listener = listener;
    }

    /** An entity that has left is located by its last position. */
    private record Departed(
            @Nullable Entity entity, @Nullable Block block, Location location) implements AnimationTarget {}

    private static AnimationTarget target(Actor actor) {
        TrackedEntity tracked = TrackedEntity.of(actor);
        AnimationTarget subject = (AnimationTarget) tracked.subject();
        return tracked.hasLeft()
                ? new Departed(
                        subject.entity(),
                        subject.block(),
                        Platform.locationOf(tracked.acting().position()))
                : subject;
    }

    private ApiPlayback playback(PlaybackEvent event) {
        TrackedEntity tracked = TrackedEntity.of(event.actor());
        return ApiPlayback.of(tracked.playbacks().infoOf(event), animations, poses, tracked);
    }

    @Override
    public void onPlay(PlayEvent event) {
        listener.onPlay(target(event.actor()), playback(event));
    }

    @Override
    public void onKeyframe(KeyframeEvent event) {
        ApiPlayback playback = playback(event);
        listener.onKeyframe(target(event.actor()), playback, playback.reach(event.keyframe()));
    }

    @Override
    public void onStop(StopEvent event) {
        listener.onStop(target(event.actor()), playback(event), Conversions.word(event.reason()));
    }

    @Override
    public void onChange(ChangeEvent event) {
        listener.onChange(
                target(event.actor()), playback(event), event.positionTicks(), event.speed(), event.isPaused());
    }

    @Override
    public void onState(StateEvent event) {
        listener.onState(target(event.actor()), event.layerName(), event.from(), event.to());
    }

    @Override
    public void onEffect(EffectEvent event) {
        listener.onEffect(target(event.actor()), Conversions.word(event.effectKind()), event.value(), event.locator());
    }

    @Override
    public void onLimits(LimitsEvent event) {
        listener.onLimits(
                target(event.actor()),
                event.moveLimit(),
                event.locks().stream().map(Lock::nameInFiles).collect(Collectors.toUnmodifiableSet()));
    }

    @Override
    public void onRootMotion(RootMotionEvent event) {
        listener.onRootMotion(
                target(event.actor()), event.xBlocks(), event.yBlocks(), event.zBlocks(), event.yawDegrees());
    }

    @Override
    public void onModel(Actor actor, String model) {
        listener.onModel(target(actor), model);
    }

    @Override
    public void onCorpseExpired(Actor actor) {
        listener.onCorpseExpired(target(actor));
    }
}
