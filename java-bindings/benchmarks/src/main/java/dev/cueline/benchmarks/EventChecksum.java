package dev.cueline.benchmarks;

import dev.cueline.StopReason;
import dev.cueline.benchmarks.workload.EventSink;

/** Uses every part of every event, so that the JIT cannot drop the work that made it. */
final class EventChecksum implements EventSink {
    private long sum;

    long sum() {
        return sum;
    }

    @Override
    public void state(int entity, String state) {
        add(entity + state.length());
    }

    @Override
    public void play(int entity, String animation, float blendTicks, float weight) {
        add(entity + animation.length() + Float.floatToRawIntBits(blendTicks + weight));
    }

    @Override
    public void keyframe(int entity, String label) {
        add(entity + label.length());
    }

    @Override
    public void stop(int entity, String animation, StopReason reason) {
        add(entity + animation.length() + reason.ordinal());
    }

    private void add(int event) {
        sum += event;
    }
}
