package dev.cueline.benchmarks;

import dev.cueline.StopReason;
import org.jspecify.annotations.Nullable;
import org.openjdk.jmh.annotations.Benchmark;
import org.openjdk.jmh.annotations.Param;
import org.openjdk.jmh.annotations.Scope;
import org.openjdk.jmh.annotations.Setup;
import org.openjdk.jmh.annotations.State;
import org.openjdk.jmh.annotations.TearDown;
import org.openjdk.jmh.infra.Blackhole;

/** One tick of a {@link Side}, in a JVM of its own, with every field of every event consumed. */
@State(Scope.Thread)
public class TickBenchmark extends Timed {
    @Param({"LOOP", "LOOP_TASKS", "CALLS", "CALLS_TASKS", "PLAYER", "FOLIA", "FOLIA_STEPPING_ALONE"})
    public Side side = Side.LOOP;

    private Crowd crowd;

    @Setup
    public void settle(Blackhole blackhole) {
        crowd = settled(side, blackhole);
    }

    static Crowd settled(Side side, Blackhole blackhole) {
        Crowd crowd = side.crowd(side.timedEntities(), new Consumer(blackhole));
        for (int tick = 0; tick < Script.TICKS; tick++) {
            crowd.tick();
        }
        return crowd;
    }

    @TearDown
    public void close() {
        crowd.close();
    }

    @Benchmark
    public void tick() {
        crowd.tick();
    }

    private record Consumer(Blackhole blackhole) implements Audience {
        @Override
        public void state(Object entity, @Nullable String state) {
            blackhole.consume(entity);
            blackhole.consume(state);
        }

        @Override
        public void play(Object entity, String animation, float blendTicks, float weight) {
            state(entity, animation);
            blackhole.consume(blendTicks);
            blackhole.consume(weight);
        }

        @Override
        public void keyframe(Object entity, String label) {
            state(entity, label);
        }

        @Override
        public void stop(Object entity, String animation, StopReason reason) {
            state(entity, animation);
            blackhole.consume(reason);
        }
    }
}
