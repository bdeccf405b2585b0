package dev.cueline.plugin.backend;

import dev.cueline.Playback;
import dev.cueline.api.AnimationPlaybackHandle;
import dev.cueline.host.tracking.ActivePlaybacks;
import java.util.UUID;

/** A commanded playback, as its plugin holds it. */
record ApiHandle(UUID playbackId, String definitionId, Playback playback, ActivePlaybacks playbacks)
        implements AnimationPlaybackHandle {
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
        return playbacks.setPaused(playback, isPaused);
    }

    @Override
    public boolean setSpeed(double speed) {
        return Outcomes.orElse(() -> playbacks.setSpeed(playback, speed), false);
    }
}
