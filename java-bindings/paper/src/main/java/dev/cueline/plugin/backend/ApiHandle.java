package dev.cueline.plugin.backend;

import dev.cueline.Playback;
import dev.cueline.api.AnimationPlaybackHandle;
import dev.cueline.host.tracking.ActivePlaybacks;
import java.util.OptionalDouble;
import java.util.UUID;
import java.util.concurrent.CompletableFuture;

/** A commanded playback, as its plugin holds it. */
record ApiHandle(String definitionId, Playback playback, ActivePlaybacks playbacks, CompletableFuture<String> ending)
        implements AnimationPlaybackHandle {
    @Override
    public UUID playbackId() {
        return playbacks.idOf(playback.id());
    }

    @Override
    public State state() {
        return State.valueOf(playback.state().name());
    }

    @Override
    public void cancel() {
        playback.cancel();
    }

    @Override
    public boolean setPaused(boolean isPaused) {
        return isPaused ? playback.pause() : playback.resume();
    }

    @Override
    public boolean setSpeed(double speed) {
        return Outcomes.orElse(() -> playbacks.setSpeed(playback, speed), false);
    }

    @Override
    public boolean seek(double ticks) {
        return Outcomes.orElse(() -> playback.seek(ticks), false);
    }

    @Override
    public OptionalDouble positionTicks() {
        return playback.positionTicks();
    }

    @Override
    public boolean isPaused() {
        return playback.isPaused();
    }

    /** A copy, so that one caller cannot complete it for another. */
    @Override
    public CompletableFuture<String> whenStopped() {
        return ending.copy();
    }
}
