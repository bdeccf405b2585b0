package dev.cueline.arena;

import dev.cueline.Skeleton;
import dev.cueline.minestom.EntityPose;
import java.util.List;
import java.util.function.Function;
import net.minestom.server.MinecraftServer;
import net.minestom.server.coordinate.Pos;
import net.minestom.server.entity.LivingEntity;
import net.minestom.server.entity.attribute.Attribute;
import net.minestom.server.instance.block.Block;
import net.minestom.server.timer.ExecutionType;
import net.minestom.server.timer.TaskSchedule;
import org.joml.Matrix4x3f;

/** Draws an entity's model with a block for each cube, which needs no resource pack. It does not follow a reload. */
final class BlockModel {
    private static final float UNITS_PER_BLOCK = 16;

    /** A cube, with the index of its bone and its shape on that bone. */
    private record Part(CubeDisplay display, int bone, Matrix4x3f shape) {}

    private final LivingEntity entity;
    private final EntityPose pose;
    private final List<Part> parts;
    private final float[] boneMatrices;

    private BlockModel(LivingEntity entity, EntityPose pose, Function<String, Block> blockOfCube) {
        this.entity = entity;
        this.pose = pose;
        Skeleton skeleton = pose.skeleton();
        boneMatrices = new float[skeleton.nodes().size() * Skeleton.MATRIX_FLOATS];
        parts = skeleton.cubes().stream()
                .map(cube -> new Part(
                        new CubeDisplay(blockOfCube.apply(cube.name())),
                        cube.node(),
                        new Matrix4x3f().set(cube.matrix())))
                .toList();
    }

    /** Draws at the end of each tick, when every thread has stepped, until the entity is removed. */
    static void draw(LivingEntity entity, EntityPose pose, Function<String, Block> blockOfCube) {
        BlockModel model = new BlockModel(entity, pose, blockOfCube);
        MinecraftServer.getSchedulerManager().submitTask(model::drawFrame, ExecutionType.TICK_END);
    }

    private TaskSchedule drawFrame() {
        if (entity.isRemoved()) {
            parts.forEach(part -> part.display.remove());
            return TaskSchedule.stop();
        }
        pose.matrices(boneMatrices);
        // The yaw goes into the matrix, since a display's own is sent in 256 steps. A model faces -z, and yaw 0 +z.
        Pos feet = entity.getPosition();
        Matrix4x3f modelToWorld = new Matrix4x3f()
                .rotationY((float) Math.toRadians(180 - feet.yaw()))
                .scale((float) entity.getAttributeValue(Attribute.SCALE) / UNITS_PER_BLOCK);
        for (Part part : parts) {
            Matrix4x3f matrix = new Matrix4x3f(modelToWorld);
            if (part.bone >= 0) {
                matrix.mul(new Matrix4x3f().set(boneMatrices, part.bone * Skeleton.MATRIX_FLOATS));
            }
            part.display.show(entity.getInstance(), feet.withView(0, 0), matrix.mul(part.shape));
        }
        return TaskSchedule.nextTick();
    }
}
