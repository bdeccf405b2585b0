package dev.cueline.arena;

import net.minestom.server.coordinate.Pos;
import net.minestom.server.coordinate.Vec;
import net.minestom.server.entity.Entity;
import net.minestom.server.entity.EntityType;
import net.minestom.server.entity.metadata.display.BlockDisplayMeta;
import net.minestom.server.instance.Instance;
import net.minestom.server.instance.block.Block;
import org.joml.Matrix4x3f;
import org.joml.Quaternionf;
import org.joml.Vector3f;

/** One block, stretched into a cube of a model. Viewers are sent only what changes. */
final class CubeDisplay extends Entity {
    /** A client trails the server by this much. */
    private static final int INTERPOLATION_TICKS = 1;
    /** Less is only rounding. */
    private static final float LEAST_CHANGE_BLOCKS = 1e-4f;

    private final Matrix4x3f shown = new Matrix4x3f();

    CubeDisplay(Block block) {
        super(EntityType.BLOCK_DISPLAY);
        setNoGravity(true);
        hasPhysics = false;
        editEntityMeta(BlockDisplayMeta.class, meta -> {
            meta.setBlockState(block);
            meta.setTransformationInterpolationDuration(INTERPOLATION_TICKS);
            meta.setPosRotInterpolationDuration(INTERPOLATION_TICKS);
        });
    }

    /** The matrix maps the block, from (0, 0, 0) to (1, 1, 1), to its place as measured from the origin. */
    void show(Instance world, Pos origin, Matrix4x3f matrix) {
        if (!matrix.equals(shown, LEAST_CHANGE_BLOCKS)) {
            shown.set(matrix);
            editEntityMeta(BlockDisplayMeta.class, this::transform);
        }
        if (!world.equals(instance)) {
            setInstance(world, origin).join();
        } else if (!position.samePoint(origin)) {
            teleport(origin).join();
        }
    }

    /** A client scales, turns and then moves. That loses shear, which only an unevenly scaled bone gives. */
    private void transform(BlockDisplayMeta meta) {
        Vector3f scale = shown.getScale(new Vector3f());
        Vec size = new Vec(scale.x, scale.y, scale.z);
        if (!size.samePoint(meta.getScale(), LEAST_CHANGE_BLOCKS)) {
            meta.setScale(size);
        }
        Quaternionf turn = shown.getUnnormalizedRotation(new Quaternionf());
        meta.setLeftRotation(new float[] {turn.x, turn.y, turn.z, turn.w});
        meta.setTranslation(new Vec(shown.m30(), shown.m31(), shown.m32()));
        // Sending the delay, even unchanged, starts the interpolation.
        meta.setTransformationInterpolationStartDelta(0);
    }
}
