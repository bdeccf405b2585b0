package dev.cueline.benchmarks.workload;

import dev.cueline.StopReason;

/** Receives the events of either side. Entities are numbered from 0. */
public interface EventSink {
    void state(int entity, String state);

    void play(int entity, String animation, float blendTicks, float weight);

    void keyframe(int entity, String label);

    void stop(int entity, String animation, StopReason reason);
}
