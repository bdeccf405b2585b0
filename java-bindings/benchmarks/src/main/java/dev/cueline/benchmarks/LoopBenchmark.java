package dev.cueline.benchmarks;

import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.concurrent.TimeUnit;
import org.openjdk.jmh.annotations.Benchmark;
import org.openjdk.jmh.annotations.BenchmarkMode;
import org.openjdk.jmh.annotations.Fork;
import org.openjdk.jmh.annotations.Measurement;
import org.openjdk.jmh.annotations.Mode;
import org.openjdk.jmh.annotations.OutputTimeUnit;
import org.openjdk.jmh.annotations.Scope;
import org.openjdk.jmh.annotations.Setup;
import org.openjdk.jmh.annotations.State;
import org.openjdk.jmh.annotations.TearDown;
import org.openjdk.jmh.annotations.Warmup;
import org.openjdk.jmh.infra.Blackhole;

/** One tick of a {@link LoopingCrowd}. */
@State(Scope.Thread)
@BenchmarkMode(Mode.AverageTime)
@OutputTimeUnit(TimeUnit.NANOSECONDS)
@Warmup(iterations = 4, time = 1)
@Measurement(iterations = 5, time = 1)
@Fork(2)
public class LoopBenchmark {
    private TaskCrowd tasks;
    private CuelineCrowd cueline;

    /** Throws unless both sides give the same keyframes on the same ticks. */
    static void checkSameEvents() {
        List<String> fromTasks = new ArrayList<>();
        List<String> fromCueline = new ArrayList<>();
        TaskCrowd tasks = new TaskCrowd((entity, label) -> fromTasks.add(entity + " " + label));
        try (CuelineCrowd cueline = new CuelineCrowd((entity, label) -> fromCueline.add(entity + " " + label))) {
            tasks.populate();
            cueline.populate();
            for (int tick = 0; tick < 3 * LoopingCrowd.PERIOD_TICKS; tick++) {
                tasks.tick();
                cueline.tick();
                // Each side has its own order of entities within a tick.
                Collections.sort(fromTasks);
                Collections.sort(fromCueline);
                if (fromTasks.isEmpty() || !fromTasks.equals(fromCueline)) {
                    throw new IllegalStateException("the two sides differ on tick " + tick);
                }
                fromTasks.clear();
                fromCueline.clear();
            }
        }
    }

    @Setup
    public void populate(Blackhole blackhole) {
        LoopingCrowd.Sink sink = (entity, label) -> {
            blackhole.consume(entity);
            blackhole.consume(label);
        };
        tasks = new TaskCrowd(sink);
        cueline = new CuelineCrowd(sink);
        tasks.populate();
        cueline.populate();
    }

    @TearDown
    public void close() {
        cueline.close();
    }

    @Benchmark
    public void baseline() {
        tasks.tick();
    }

    @Benchmark
    public void cueline() {
        cueline.tick();
    }
}
