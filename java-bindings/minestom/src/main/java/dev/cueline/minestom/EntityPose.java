package dev.cueline.minestom;

import dev.cueline.Bone;
import dev.cueline.BoneLocation;
import dev.cueline.CuelineException;
import dev.cueline.Shape;
import dev.cueline.Skeleton;
import dev.cueline.Volume;
import dev.cueline.host.posing.Candidates;
import dev.cueline.host.posing.PoseView;
import java.nio.FloatBuffer;
import java.util.List;
import java.util.function.Supplier;
import net.minestom.server.entity.Entity;

/**
 * Where an entity's bones are. Each call answers as of the entity's latest step, placed by its position, yaw and scale
 * attribute. All but a cone need a model with bones, and throw {@link CuelineException} without one.
 */
public final class EntityPose {
    private final Supplier<PoseView> view;

    EntityPose(Supplier<PoseView> view) {
        this.view = view;
    }

    /** The bones, locators and cubes of the entity's model. */
    public Skeleton skeleton() {
        return view.get().skeleton();
    }

    /** Writes the whole pose in the model's space, as {@link dev.cueline.Actor#pose} does. Returns the number of nodes. */
    public int matrices(float[] into) {
        return view.get().matrices(into);
    }

    /** Like {@link #matrices(float[])}, into a direct buffer. */
    public int matrices(FloatBuffer into) {
        return view.get().matrices(into);
    }

    /** Writes the place and turn of a bone or a locator in the world. */
    public void locate(Bone bone, BoneLocation into) {
        view.get().locate(bone, into);
    }

    /** The other living entities that a shape touches, nearest first, without spectators and armour stands. */
    public List<Entity> hits(Shape shape) {
        return hits(shape, false);
    }

    /** Like {@link #hits}, but the pose of a keyframe gives each entity once in a pass of its playback, for each bone. */
    public List<Entity> hitsOnce(Shape shape) {
        return hits(shape, true);
    }

    private List<Entity> hits(Shape shape, boolean isOnce) {
        return view.get().hits(shape, isOnce, Candidates::isCreature).stream()
                .map(object -> ((EntityObject) object).entity)
                .toList();
    }

    /** The space that a shape covers, for drawing it. */
    public List<Volume> volumes(Shape shape) {
        return view.get().volumes(shape);
    }
}
