package dev.cueline.benchmarks;

import dev.cueline.benchmarks.workload.RunLength;
import dev.cueline.benchmarks.workload.Workload;
import java.time.Duration;
import java.util.Locale;

/** Times one comparison. Its sides take short turns, so that a busy machine slows both alike. */
public final class Turns {
    private static final Duration WARM_UP = RunLength.of(Duration.ofSeconds(2));
    private static final Duration MEASUREMENT = RunLength.of(Duration.ofSeconds(2));
    private static final Duration TURN = Duration.ofMillis(25);

    private Turns() {}

    /** Takes the name of a {@link Comparison}, and prints its two figures. */
    public static void main(String[] arguments) {
        Comparison comparison = Comparison.valueOf(arguments[0]);
        int entities = comparison.timedEntities();
        EventChecksum checksum = new EventChecksum();
        try (Workload cueline = comparison.cueline(entities, checksum);
                Workload baseline = comparison.baseline(entities, checksum)) {
            takeTurns(new Stopwatch(cueline), new Stopwatch(baseline), WARM_UP);
            Stopwatch cuelineWatch = new Stopwatch(cueline);
            Stopwatch baselineWatch = new Stopwatch(baseline);
            takeTurns(cuelineWatch, baselineWatch, MEASUREMENT);
            print(comparison.cuelineFigure(), cuelineWatch.nanosPerTick() / entities);
            print(comparison.baselineFigure(), baselineWatch.nanosPerTick() / entities);
        }
        if (checksum.sum() == 0) {
            throw new IllegalStateException(comparison + " gave no events");
        }
    }

    private static void takeTurns(Stopwatch first, Stopwatch second, Duration time) {
        long startNanos = System.nanoTime();
        while (System.nanoTime() - startNanos < time.toNanos()) {
            first.takeTurn();
            second.takeTurn();
        }
    }

    private static void print(String figure, double nanos) {
        System.out.printf(Locale.ROOT, "%s ... %.2f ns per entity%n", figure, nanos);
    }

    private static final class Stopwatch {
        private final Workload workload;
        private long totalNanos;
        private long ticks;

        Stopwatch(Workload workload) {
            this.workload = workload;
        }

        void takeTurn() {
            long startNanos = System.nanoTime();
            long elapsedNanos = 0;
            while (elapsedNanos < TURN.toNanos()) {
                workload.tick();
                ticks++;
                elapsedNanos = System.nanoTime() - startNanos;
            }
            totalNanos += elapsedNanos;
        }

        double nanosPerTick() {
            return (double) totalNanos / ticks;
        }
    }
}
