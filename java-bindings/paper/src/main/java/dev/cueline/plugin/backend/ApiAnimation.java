package dev.cueline.plugin.backend;

import dev.cueline.Animation;
import dev.cueline.Keyframe;
import dev.cueline.api.AnimationDefinition;
import dev.cueline.api.AnimationKeyframe;
import java.util.IdentityHashMap;

/**
 * An animation in the API's types, made once and shared by its playbacks and events. It must not refer to the
 * animation, which is its weak key in {@link ApiListener}.
 */
final class ApiAnimation {
    final AnimationDefinition definition;
    private final IdentityHashMap<Keyframe, AnimationKeyframe> keyframes = new IdentityHashMap<>();

    ApiAnimation(Animation animation) {
        definition = Conversions.definition(animation);
        animation.keyframes().forEach(keyframe -> keyframes.put(keyframe, Conversions.keyframe(keyframe)));
    }

    /** An equal animation that was read from the engine apart has keyframe objects of its own, which are converted. */
    AnimationKeyframe keyframe(Keyframe keyframe) {
        AnimationKeyframe shared = keyframes.get(keyframe);
        return shared == null ? Conversions.keyframe(keyframe) : shared;
    }
}
