package dev.cueline.benchmarks;

import static java.util.Objects.requireNonNull;

import org.openjdk.jmh.annotations.AuxCounters;
import org.openjdk.jmh.annotations.Benchmark;
import org.openjdk.jmh.annotations.Level;
import org.openjdk.jmh.annotations.Measurement;
import org.openjdk.jmh.annotations.Param;
import org.openjdk.jmh.annotations.Scope;
import org.openjdk.jmh.annotations.Setup;
import org.openjdk.jmh.annotations.State;
import org.openjdk.jmh.annotations.TearDown;
import org.openjdk.jmh.annotations.Warmup;
import org.openjdk.jmh.infra.Blackhole;

/** Cueline and a baseline take turns in one JVM, so that a busy neighbour slows both down and not just one. */
@State(Scope.Thread)
@Warmup(iterations = 4, time = 1)
@Measurement(iterations = 3, time = 1)
public class TurnsBenchmark extends Timed {
    private static final double TURN_NANOS = 25e6;

    /** All but the simulated server, of which a JVM has only one. */
    @Param({
        "LOOP_TASKS",
        "LOOP_SCHEDULER",
        "LOOP_SHUFFLED",
        "SHIFTING_LOOP_TASKS",
        "CALLS_TASKS",
        "SPACED_CALLS_TASKS",
        "RARE_CALLS_TASKS",
        "PLAYER_INTERPRETED",
        "PLAYER_COMPILED",
        "PLAYER_COMPILED_SKIPPING",
        "PLAYER_BY_HAND",
        "PLAYER_BY_HAND_SKIPPING",
        "BUSY_PLAYER_COMPILED",
        "WALKER_INTERPRETED",
        "BUSY_WALKER_INTERPRETED"
    })
    public Side baseline = Side.LOOP_TASKS;

    private Crowd cuelineCrowd;
    private Crowd baselineCrowd;

    /** For each side, the nanoseconds of a tick in each turn, summed over the turns. */
    @State(Scope.Thread)
    @AuxCounters(AuxCounters.Type.EVENTS)
    public static class Sums {
        public double cuelineNanos;
        public double baselineNanos;
        public long turns;

        @Setup(Level.Iteration)
        public void clear() {
            cuelineNanos = 0;
            baselineNanos = 0;
            turns = 0;
        }
    }

    @Setup
    public void settle(Blackhole blackhole) {
        cuelineCrowd = TickBenchmark.settled(requireNonNull(baseline.reference), blackhole);
        baselineCrowd = TickBenchmark.settled(baseline, blackhole);
    }

    @TearDown
    public void close() {
        cuelineCrowd.close();
        baselineCrowd.close();
    }

    @Benchmark
    public void takeTurns(Sums sums) {
        double baselineNanos = nanosPerTick(baselineCrowd, TURN_NANOS);
        sums.baselineNanos += baselineNanos;
        // One tick of an interpreter outlasts a turn.
        sums.cuelineNanos += nanosPerTick(cuelineCrowd, Math.max(TURN_NANOS, baselineNanos));
        sums.turns++;
    }

    private static double nanosPerTick(Crowd crowd, double turnNanos) {
        long startNanos = System.nanoTime();
        long elapsedNanos = 0;
        int ticks = 0;
        for (; elapsedNanos < turnNanos; ticks++) {
            crowd.tick();
            elapsedNanos = System.nanoTime() - startNanos;
        }
        return (double) elapsedNanos / ticks;
    }
}
