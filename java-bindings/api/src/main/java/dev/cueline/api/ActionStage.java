package dev.cueline.api;

import dev.cueline.api.internal.Unavailable;
import dev.cueline.api.pose.AnimationPose;
import java.util.Map;

/** An action that keyframe lines can name, as in {@code nearby_players radius=4 | freeze ticks=40}. */
public interface ActionStage {
    /** The name used in lines, in any letter case. */
    String id();

    /** Acts on one target, on the thread that owns it. What it throws is logged. */
    void execute(Invocation invocation);

    /** One use of a stage on one target. */
    interface Invocation {
        /** What to act on. */
        AnimationTarget target();

        /** Who performs the line. On Folia another region may own it. */
        AnimationTarget caster();

        /** The arguments by lower-case name, with placeholders filled. Bare words are joined under the empty name. */
        Map<String, String> arguments();

        /** What the playback was started with. */
        CoreActionExecutionContext context();

        /** The pose of what is animated, as the keyframe's playback sees it. On Folia another region may own that. */
        default AnimationPose pose() {
            return Unavailable.POSE;
        }
    }
}
