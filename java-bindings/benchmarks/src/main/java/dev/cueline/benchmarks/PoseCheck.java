package dev.cueline.benchmarks;

import dev.cueline.benchmarks.workload.Poses;
import dev.cueline.benchmarks.workload.Rig;
import java.util.stream.IntStream;

/** Holds a baseline's poses against Cueline's. */
final class PoseCheck {
    /** JOML takes a cosine from its sine, which near a right angle is good to only about three places. */
    private static final double TOLERANCE_BLOCKS = 2e-3;

    private static final double UNITS_PER_BLOCK = 16;

    private PoseCheck() {}

    /** Throws unless both give the same locator and the same matrices for each entity, on each tick of a loop and past it. */
    static void checkSamePoses(Poses cueline, Poses baseline) {
        for (int tick = 0; tick < Rig.CLIP_TICKS + 2; tick++) {
            cueline.step();
            baseline.step();
            for (int entity = 0; entity < cueline.size(); entity++) {
                double gap = Math.max(locatorGap(cueline, baseline, entity), matrixGap(cueline, baseline, entity));
                if (!(gap <= TOLERANCE_BLOCKS)) {
                    throw new IllegalStateException(
                            "on tick " + tick + " the poses of entity " + entity + " differ by " + gap);
                }
            }
        }
    }

    private static double locatorGap(Poses cueline, Poses baseline, int entity) {
        cueline.locate(entity, entity, 37 * entity);
        baseline.locate(entity, entity, 37 * entity);
        double[] expected = cueline.lastLocation();
        double[] actual = baseline.lastLocation();
        // A quaternion and its negative are one turn.
        double alignment = IntStream.range(3, 7)
                .mapToDouble(index -> expected[index] * actual[index])
                .sum();
        return IntStream.range(0, 3)
                .mapToDouble(axis -> Math.abs(expected[axis] - actual[axis]))
                .reduce(Math.abs(1 - Math.abs(alignment)), Math::max);
    }

    private static double matrixGap(Poses cueline, Poses baseline, int entity) {
        cueline.pose(entity);
        baseline.pose(entity);
        double gap = 0;
        for (int node = 0; node < Rig.NODES; node++) {
            float[] expected = cueline.lastMatrix(node);
            float[] actual = baseline.lastMatrix(node);
            for (int index = 0; index < expected.length; index++) {
                boolean isTranslation = index >= 9;
                gap = Math.max(gap, Math.abs(expected[index] - actual[index]) / (isTranslation ? UNITS_PER_BLOCK : 1));
            }
        }
        return gap;
    }
}
