package dev.cueline.plugin.backend;

import dev.cueline.Animation;
import dev.cueline.Keyframe;
import dev.cueline.api.AnimationDefinition;
import dev.cueline.api.AnimationKeyframe;
import dev.cueline.api.AnimationLoopMode;
import dev.cueline.api.AnimationPlayback;
import dev.cueline.api.pose.AnimationPose;
import dev.cueline.host.posing.Poses;
import dev.cueline.host.tracking.PlaybackInfo;
import dev.cueline.host.tracking.TrackedEntity;
import java.util.Map;
import java.util.UUID;
import org.jspecify.annotations.Nullable;

/** A playback, as listeners see it. */
final class ApiPlayback implements AnimationPlayback {
    private final PlaybackInfo info;
    private final ApiAnimation animation;
    private final Poses poses;
    private final TrackedEntity tracked;
    private double latestKeyframeTick;

    private ApiPlayback(PlaybackInfo info, ApiAnimation animation, Poses poses, TrackedEntity tracked) {
        this.info = info;
        this.animation = animation;
        this.poses = poses;
        this.tracked = tracked;
    }

    /** A snapshot has its own short-lived copy of the animation, so it shares nothing. */
    static ApiPlayback ofSnapshot(PlaybackInfo info, Poses poses, TrackedEntity tracked) {
        return new ApiPlayback(info, new ApiAnimation(info.animation()), poses, tracked);
    }

    /** One for all the events of a playback. */
    static ApiPlayback of(
            PlaybackInfo info, Map<Animation, ApiAnimation> animations, Poses poses, TrackedEntity tracked) {
        if (info.attachment() instanceof ApiPlayback known) {
            return known;
        }
        ApiPlayback made =
                new ApiPlayback(info, animations.computeIfAbsent(info.animation(), ApiAnimation::new), poses, tracked);
        info.attach(made);
        return made;
    }

    /** Notes the keyframe that listeners are about to hear of, and returns their view of it. */
    AnimationKeyframe reach(Keyframe keyframe) {
        latestKeyframeTick = keyframe.tick();
        return animation.keyframe(keyframe);
    }

    @Override
    public AnimationPose pose() {
        return new ApiPose(() -> poses.of(tracked, info.playbackId(), latestKeyframeTick));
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
