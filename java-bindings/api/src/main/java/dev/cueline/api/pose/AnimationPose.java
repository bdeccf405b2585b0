package dev.cueline.api.pose;

import dev.cueline.api.CuelineResult;
import java.util.List;
import org.bukkit.entity.LivingEntity;

/**
 * Where the bones of an entity or a block are. Each call answers as of its latest step, and changes no event.
 *
 * <p>{@link #locate} and the hits read the world. Off the owner thread they fail with {@code animation.wrong_thread}. A
 * missing model, bone or locator is {@code animation.bone_unknown}.
 */
public interface AnimationPose {
    /** The place and turn of a bone or a locator, by the entity's feet, body yaw and scale. Names ignore case. */
    CuelineResult<BonePlace> locate(String bone);

    /** The other living entities that a shape touches, nearest first, without spectators and armour stands. */
    CuelineResult<List<LivingEntity>> hits(HitShape shape);

    /**
     * Like {@link #hits}, but the pose of a playback gives each entity once in a pass, for each bone. It shares that
     * memory with the source {@code hitbox}.
     */
    CuelineResult<List<LivingEntity>> hitsOnce(HitShape shape);

    /** The bones, locators and cubes of the model. Keep it until the model changes. */
    CuelineResult<ModelSkeleton> skeleton();

    /**
     * Writes 12 numbers for each of the {@link ModelSkeleton#nodes}, as far as there is room: the images of its x, y and
     * z axes, then its pivot. They are in the model's space: 16 units to a block, y up, facing -z.
     *
     * @return how many nodes there are
     */
    CuelineResult<Integer> matrices(float[] into);
}
