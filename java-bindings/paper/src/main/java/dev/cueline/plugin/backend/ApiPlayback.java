package dev.cueline.plugin.backend;

import dev.cueline.Animation;
import dev.cueline.api.AnimationDefinition;
import dev.cueline.api.AnimationLoopMode;
import dev.cueline.api.AnimationPlayback;
import dev.cueline.host.tracking.PlaybackInfo;
import java.util.Map;
import java.util.UUID;
import org.jspecify.annotations.Nullable;

/** A playback, as listeners see it. */
record ApiPlayback(PlaybackInfo info, ApiAnimation animation) implements AnimationPlayback {
    /** A snapshot has its own short-lived copy of the animation, so it shares nothing. */
    static ApiPlayback ofSnapshot(PlaybackInfo info) {
        return new ApiPlayback(info, new ApiAnimation(info.animation()));
    }

    /** One for all the events of a playback. */
    static ApiPlayback of(PlaybackInfo info, Map<Animation, ApiAnimation> animations) {
        if (info.attachment() instanceof ApiPlayback known) {
            return known;
        }
        ApiPlayback made = new ApiPlayback(info, animations.computeIfAbsent(info.animation(), ApiAnimation::new));
        info.attach(made);
        return made;
    }

    @Override
    public UUID id() {
        return info.id();
    }

    @Override
    public AnimationDefinition definition() {
        return animation.definition;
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
