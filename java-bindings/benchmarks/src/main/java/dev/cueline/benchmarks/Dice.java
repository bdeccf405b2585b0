package dev.cueline.benchmarks;

/** The generator of {@code benches/engine/workload.rs}, so that both languages draw the same numbers. */
final class Dice {
    private int state = 1;

    int below(int bound) {
        state = state * 1_664_525 + 1_013_904_223;
        return (int) ((Integer.toUnsignedLong(state) * bound) >>> 32);
    }
}
