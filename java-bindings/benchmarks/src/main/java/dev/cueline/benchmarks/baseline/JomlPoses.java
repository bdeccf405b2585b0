package dev.cueline.benchmarks.baseline;

import dev.cueline.benchmarks.workload.Poses;
import dev.cueline.benchmarks.workload.Rig;
import java.util.Arrays;
import java.util.stream.IntStream;
import org.joml.Matrix4x3f;
import org.joml.Quaternionf;
import org.joml.Vector3f;

/** Poses in plain Java: a binary search in each channel, JOML's affine matrices, no lock and no allocation. */
public final class JomlPoses implements Poses {
    private static final float RADIANS_PER_DEGREE = (float) (Math.PI / 180);
    private static final float SECONDS_PER_TICK = 1 / 20f;
    private static final float BLOCKS_PER_UNIT = 1 / 16f;

    /** The arrays have a channel for each clip, and are empty for the locator. */
    @SuppressWarnings("ArrayRecordComponent") // It is never compared.
    private record Node(
            int parent, Vector3f offset, Vector3f restDegrees, Rig.Channel[] positions, Rig.Channel[] rotations) {}

    private final Node[] nodes;
    /** The locator and its ancestors, from the root. */
    private final Node[] chain;
    /** By entity, and then by clip. */
    private final int[][] ticks;

    private final Matrix4x3f[] matrices = new Matrix4x3f[Rig.NODES];
    private final Matrix4x3f placed = new Matrix4x3f();
    private final Vector3f offset = new Vector3f();
    private final Vector3f degrees = new Vector3f();
    private final Quaternionf turn = new Quaternionf();
    private double worldX;
    private double worldY;
    private double worldZ;

    public JomlPoses(int entities) {
        Rig rig = new Rig();
        nodes = IntStream.range(0, Rig.NODES)
                .mapToObj(index -> node(rig, index))
                .toArray(Node[]::new);
        chain = IntStream.iterate(Rig.LOCATOR, index -> index >= 0, Rig::parentOf)
                .sorted()
                .mapToObj(index -> nodes[index])
                .toArray(Node[]::new);
        ticks = new int[entities][];
        Arrays.setAll(
                ticks,
                entity -> IntStream.range(0, rig.clips.size())
                        .map(clip -> Poses.firstTick(entity, clip) - 1)
                        .toArray());
        Arrays.setAll(matrices, index -> new Matrix4x3f());
    }

    private static Node node(Rig rig, int index) {
        int parent = Rig.parentOf(index);
        Vector3f offset = vector(rig.pivots, index).sub(parent < 0 ? new Vector3f() : vector(rig.pivots, parent));
        var clips = rig.clips.subList(0, index == Rig.LOCATOR ? 0 : rig.clips.size());
        return new Node(
                parent,
                offset,
                vector(rig.restDegrees, index),
                clips.stream().map(clip -> clip.positions().get(index)).toArray(Rig.Channel[]::new),
                clips.stream().map(clip -> clip.rotations().get(index)).toArray(Rig.Channel[]::new));
    }

    private static Vector3f vector(float[] numbers, int index) {
        return new Vector3f(numbers[3 * index], numbers[3 * index + 1], numbers[3 * index + 2]);
    }

    @Override
    public int size() {
        return ticks.length;
    }

    @Override
    public void step() {
        for (int[] ofEntity : ticks) {
            for (int clip = 0; clip < ofEntity.length; clip++) {
                ofEntity[clip] = (ofEntity[clip] + 1) % Rig.CLIP_TICKS;
            }
        }
    }

    @Override
    public void locate(int entity, double x, float yawDegrees) {
        placed.rotationY((180 - yawDegrees) * RADIANS_PER_DEGREE);
        for (Node node : chain) {
            append(node, ticks[entity], placed);
        }
        worldX = x + placed.m30() * BLOCKS_PER_UNIT;
        worldY = placed.m31() * BLOCKS_PER_UNIT;
        worldZ = placed.m32() * BLOCKS_PER_UNIT;
        placed.getNormalizedRotation(turn);
    }

    @Override
    public void pose(int entity) {
        for (int index = 0; index < nodes.length; index++) {
            Node node = nodes[index];
            Matrix4x3f matrix = matrices[index];
            append(node, ticks[entity], node.parent() < 0 ? matrix.identity() : matrix.set(matrices[node.parent()]));
        }
    }

    private void append(Node node, int[] clipTicks, Matrix4x3f matrix) {
        offset.set(node.offset());
        degrees.set(node.restDegrees());
        for (int clip = 0; clip < node.rotations().length; clip++) {
            float seconds = clipTicks[clip] * SECONDS_PER_TICK;
            addSample(node.positions()[clip], seconds, offset);
            addSample(node.rotations()[clip], seconds, degrees);
        }
        matrix.translate(offset).rotateZYX(degrees.mul(RADIANS_PER_DEGREE));
    }

    private static void addSample(Rig.Channel channel, float now, Vector3f sum) {
        float[] seconds = channel.seconds();
        int first = 0;
        int last = seconds.length - 1;
        while (last - first > 1) {
            int middle = (first + last) >>> 1;
            if (seconds[middle] <= now) {
                first = middle;
            } else {
                last = middle;
            }
        }
        float progress = (now - seconds[first]) / (seconds[last] - seconds[first]);
        float[] values = channel.values();
        sum.add(
                lerp(values, 3 * first, progress),
                lerp(values, 3 * first + 1, progress),
                lerp(values, 3 * first + 2, progress));
    }

    private static float lerp(float[] values, int index, float progress) {
        return values[index] + (values[index + 3] - values[index]) * progress;
    }

    @Override
    public double[] lastLocation() {
        return new double[] {worldX, worldY, worldZ, turn.x, turn.y, turn.z, turn.w};
    }

    @Override
    public float[] lastMatrix(int node) {
        return matrices[node].get(new float[12]);
    }
}
