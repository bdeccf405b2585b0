package dev.cueline.api;

import dev.cueline.api.internal.Unavailable;
import dev.cueline.api.pose.AnimationPose;
import java.util.UUID;
import org.jspecify.annotations.Nullable;

/** A commanded playback or a controller's clip, as a renderer needs to know it. */
public interface AnimationPlayback {
    /** The same in all of this playback's events. */
    UUID id();

    /** The definition that it began with. */
    AnimationDefinition definition();

    /** The controller's layer, or null for a commanded playback. */
    @Nullable
    String layer();

    /** What it does at its end, which a request or a state may have chosen in place of the definition. */
    AnimationLoopMode loopMode();

    /** Ticks per step. For a listener it follows {@link AnimationPlaybackHandle#setSpeed}. */
    double speed();

    /** Its share of the pose. For a listener it follows the clip's Molang while the clip plays. */
    double weight();

    /** How long to take to blend it in. */
    double blendTicks();

    /** For a listener, where it began. From {@link Animator#playing}, where it is now. */
    double positionTicks();

    /** The pose as this playback sees it: with its own last frame, even if another has taken over in that step. */
    default AnimationPose pose() {
        return Unavailable.POSE;
    }
}
