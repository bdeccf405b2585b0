package dev.cueline.api;

import java.util.Set;
import java.util.UUID;
import org.bukkit.entity.Entity;
import org.jspecify.annotations.Nullable;

/**
 * Hears what happens, on the thread that owns the entity or block. It may call Cueline. What it throws is logged.
 *
 * <p>Every play is followed by exactly one stop. The three methods that take an {@link Entity} are called by the
 * default bodies of those that take an {@link AnimationTarget}, which also hear blocks.
 */
public interface AnimationListener {
    /** A playback began on an entity. */
    default void onPlay(Entity entity, AnimationDefinition definition, UUID playbackId) {}

    /** An entity's playback reached a keyframe. Its action line runs next. */
    default void onKeyframe(Entity entity, String definitionId, UUID playbackId, AnimationKeyframe keyframe) {}

    /** An entity's playback ended. The entity may have been removed. */
    default void onStop(Entity entity, String definitionId, UUID playbackId, AnimationPlaybackHandle.State state) {}

    /** A playback began. */
    default void onPlay(AnimationTarget target, AnimationPlayback playback) {
        Entity entity = target.entity();
        if (entity != null) {
            onPlay(entity, playback.definition(), playback.id());
        }
    }

    /** A playback reached a keyframe. */
    default void onKeyframe(AnimationTarget target, AnimationPlayback playback, AnimationKeyframe keyframe) {
        Entity entity = target.entity();
        if (entity != null) {
            onKeyframe(entity, playback.definition().id(), playback.id(), keyframe);
        }
    }

    /**
     * A playback ended.
     *
     * @param reason {@code finished}, {@code cancelled}, {@code replaced}, {@code preempted}, {@code state_left},
     *     {@code weight_zero}, {@code entity_removed} or {@code owner_revoked}; more may be added
     */
    default void onStop(AnimationTarget target, AnimationPlayback playback, String reason) {
        Entity entity = target.entity();
        if (entity != null) {
            onStop(
                    entity,
                    playback.definition().id(),
                    playback.id(),
                    reason.equals("finished")
                            ? AnimationPlaybackHandle.State.FINISHED
                            : AnimationPlaybackHandle.State.CANCELLED);
        }
    }

    /**
     * A commanded playback was paused, resumed, given a new speed or moved by a seek. It is heard once for each call.
     *
     * @param positionTicks where it stands after the call
     * @param speed its ticks per step whenever it is not paused
     */
    default void onChange(
            AnimationTarget target, AnimationPlayback playback, double positionTicks, double speed, boolean isPaused) {}

    /** A layer changed state. Null is a layer that is new or resting. */
    default void onState(AnimationTarget target, String layer, @Nullable String from, @Nullable String to) {}

    /**
     * A clip or a state asked for something. Cueline itself performs sounds, particles and allowed commands.
     *
     * @param kind {@code sound}, {@code particle}, {@code command}, {@code event} or {@code script}; more may be added
     * @param locator the place on the model, if the file names one
     */
    default void onEffect(AnimationTarget target, String kind, String value, @Nullable String locator) {}

    /** The factor on movement speed or the locks changed. Cueline enforces the factor, {@code MOVE} and {@code JUMP}. */
    default void onLimits(AnimationTarget target, double moveLimit, Set<String> locks) {}

    /** A step's root motion, in blocks and degrees with +Z forward. Cueline applies it. */
    default void onRootMotion(AnimationTarget target, double x, double y, double z, double yaw) {}

    /** The model changed. */
    default void onModel(AnimationTarget target, String model) {}

    /** The entity has been dead for 100 ticks, so a renderer may take its corpse away. */
    default void onCorpseExpired(AnimationTarget target) {}
}
