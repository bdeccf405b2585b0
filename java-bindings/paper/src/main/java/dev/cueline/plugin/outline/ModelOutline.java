package dev.cueline.plugin.outline;

import dev.cueline.Skeleton;
import dev.cueline.host.posing.PoseView;
import dev.cueline.host.world.Offset;
import dev.cueline.host.world.Position;
import java.util.List;
import java.util.stream.IntStream;

/** One frame of a model in the world. */
final class ModelOutline {
    private static final double UNITS_PER_BLOCK = 16;

    private final Skeleton skeleton;
    private final float[] matrices;
    private final Position feet;
    private final double blocksPerUnit;

    /** On the thread that owns the body. */
    ModelOutline(PoseView pose) {
        skeleton = pose.skeleton();
        matrices = new float[skeleton.nodes().size() * Skeleton.MATRIX_FLOATS];
        pose.matrices(matrices);
        feet = pose.body().feet();
        blocksPerUnit = pose.body().scale() / UNITS_PER_BLOCK;
    }

    Wireframe cubes(int most, int frame) {
        Wireframe edges = new Wireframe();
        for (Skeleton.Cube cube : share(skeleton.cubes(), most, frame)) {
            float[] matrix = cube.matrix();
            edges.addBox(corner -> inWorld(cube.node(), apply(matrix, 0, corner)));
        }
        return edges;
    }

    List<Offset> locators(int most, int frame) {
        List<Integer> nodes = IntStream.range(0, skeleton.nodes().size())
                .filter(node -> skeleton.nodes().get(node).kind() != Skeleton.NodeKind.BONE)
                .boxed()
                .toList();
        return share(nodes, most, frame).stream()
                .map(node -> inWorld(node, new Offset(0, 0, 0)))
                .toList();
    }

    /** Too many parts take turns from frame to frame. */
    static <T> List<T> share(List<T> parts, int most, int frame) {
        int stride = Math.max(1, (parts.size() + most - 1) / most);
        return IntStream.iterate(frame % stride, index -> index < parts.size(), index -> index + stride)
                .mapToObj(parts::get)
                .toList();
    }

    /** A model faces -z, and an entity with a yaw of 0 faces +z. */
    private Offset inWorld(int node, Offset fromPivot) {
        Offset inModel = node < 0 ? fromPivot : apply(matrices, node * Skeleton.MATRIX_FLOATS, fromPivot);
        return inModel.times(blocksPerUnit).turnedBy(feet.yaw() + 180).plus(new Offset(feet.x(), feet.y(), feet.z()));
    }

    private static Offset apply(float[] matrix, int start, Offset point) {
        return column(matrix, start, 0)
                .times(point.x())
                .plus(column(matrix, start, 1).times(point.y()))
                .plus(column(matrix, start, 2).times(point.z()))
                .plus(column(matrix, start, 3));
    }

    private static Offset column(float[] matrix, int start, int index) {
        int first = start + 3 * index;
        return new Offset(matrix[first], matrix[first + 1], matrix[first + 2]);
    }
}
