package dev.cueline.plugin.backend;

import dev.cueline.api.AnimationDefinition;
import dev.cueline.api.AnimationLoopMode;
import dev.cueline.api.AnimationPlayback;
import dev.cueline.host.tracking.PlaybackInfo;
import java.util.UUID;
import org.jspecify.annotations.Nullable;

/** A playback, as listeners see it. */
record ApiPlayback(PlaybackInfo info) implements AnimationPlayback {
    @Override
    public UUID id() {
        return info.id();
    }

    @Override
    public AnimationDefinition definition() {
        return Conversions.definition(info.animation());
    }

    @Override
    public @Nullable String layer() {
        return info.layer();
    }

    @Override
    public AnimationLoopMode loopMode() {
        return Conversions.loopMode(info.loopMode());
    }

    @Override
    public double speed() {
        return info.speed();
    }

    @Override
    public double weight() {
        return info.weight();
    }

    @Override
    public double blendTicks() {
        return info.blendTicks();
    }

    @Override
    public double positionTicks() {
        return info.positionTicks();
    }
}
