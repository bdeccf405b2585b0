package dev.cueline.plugin;

import dev.cueline.api.AnimationDefinition;
import dev.cueline.api.AnimationLoopMode;
import dev.cueline.api.AnimationPlayback;
import dev.cueline.host.Take;
import java.util.UUID;
import org.jspecify.annotations.Nullable;

/** A playback, as listeners see it. */
record ApiPlayback(Take take) implements AnimationPlayback {
    @Override
    public UUID id() {
        return take.id();
    }

    @Override
    public AnimationDefinition definition() {
        return Conversions.definition(take.animation());
    }

    @Override
    public @Nullable String layer() {
        return take.layer();
    }

    @Override
    public AnimationLoopMode loopMode() {
        return Conversions.loopMode(take.loopMode());
    }

    @Override
    public double speed() {
        return take.speed();
    }

    @Override
    public double weight() {
        return take.weight();
    }

    @Override
    public double blendTicks() {
        return take.blendTicks();
    }

    @Override
    public double positionTicks() {
        return take.positionTicks();
    }
}
