package dev.cueline;

import java.util.ArrayList;
import java.util.Collections;
import java.util.List;

/** Writes each event down as a line that starts with the tick. */
final class Trace implements Listener {
    private final List<String> lines = Collections.synchronizedList(new ArrayList<>());
    int tick;

    /** The lines since the last call. */
    List<String> take() {
        List<String> taken = List.copyOf(lines);
        lines.clear();
        return taken;
    }

    void note(Actor actor, String what) {
        lines.add(tick + " " + actor.attachment() + " " + what);
    }

    @Override
    public void onPlay(PlayEvent event) {
        note(event.actor(), "play " + event.animation().id());
    }

    @Override
    public void onKeyframe(KeyframeEvent event) {
        note(event.actor(), "keyframe " + event.keyframe().label());
    }

    @Override
    public void onStop(StopEvent event) {
        note(event.actor(), "stop " + event.animation().id() + " " + event.reason());
    }

    @Override
    public void onChange(ChangeEvent event) {
        String where = " at " + event.positionTicks() + " x" + event.speed() + (event.isPaused() ? " paused" : "");
        note(event.actor(), "change " + event.animation().id() + where);
    }

    @Override
    public void onQueued(QueuedEvent event) {
        note(event.actor(), "queued " + event.animation().id());
    }

    @Override
    public void onDropped(PlaybackEvent event) {
        note(event.actor(), "dropped " + event.animation().id());
    }

    @Override
    public void onState(StateEvent event) {
        note(event.actor(), "state " + event.layerName() + " " + event.from() + ">" + event.to());
    }

    @Override
    public void onEffect(EffectEvent event) {
        note(event.actor(), event.effectKind() + " " + event.value() + " at " + event.locator());
    }

    @Override
    public void onLimits(LimitsEvent event) {
        note(event.actor(), "limits " + event.moveLimit() + " " + event.locks());
    }

    @Override
    public void onRootMotion(RootMotionEvent event) {
        note(event.actor(), "motion " + List.of(event.xBlocks(), event.yBlocks(), event.zBlocks(), event.yawDegrees()));
    }

    @Override
    public void onModel(Actor actor, String model) {
        note(actor, "model " + model);
    }

    @Override
    public void onCorpseExpired(Actor actor) {
        note(actor, "corpse expired");
    }

    @Override
    public void onWarning(Actor actor, String message) {
        note(actor, "warning");
    }
}
