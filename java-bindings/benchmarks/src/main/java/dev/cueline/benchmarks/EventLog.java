package dev.cueline.benchmarks;

import dev.cueline.StopReason;
import dev.cueline.benchmarks.workload.EventSink;
import dev.cueline.benchmarks.workload.Workload;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.function.Function;

/** Writes events down, to hold a baseline against Cueline. */
final class EventLog implements EventSink {
    private static final int TICKS = 400;

    private record Line(int entity, String event) {}

    private final List<Line> lines = new ArrayList<>();

    /** Throws unless each entity gets the same events, in the same order and on the same ticks, from both sides. */
    static void checkSameEvents(Function<EventSink, Workload> cueline, Function<EventSink, Workload> baseline) {
        List<List<Line>> expected = ticksOf(cueline);
        List<List<Line>> actual = ticksOf(baseline);
        if (expected.stream().skip(1).allMatch(List::isEmpty)) {
            throw new IllegalStateException("nothing happens after the first tick");
        }
        for (int tick = 0; tick < TICKS; tick++) {
            compare(tick, expected.get(tick), actual.get(tick));
        }
    }

    private static List<List<Line>> ticksOf(Function<EventSink, Workload> side) {
        EventLog log = new EventLog();
        List<List<Line>> ticks = new ArrayList<>();
        try (Workload workload = side.apply(log)) {
            while (ticks.size() < TICKS) {
                workload.tick();
                ticks.add(log.take());
            }
        }
        return ticks;
    }

    private static void compare(int tick, List<Line> expected, List<Line> actual) {
        for (int index = 0; index < Math.max(expected.size(), actual.size()); index++) {
            Object wanted = index < expected.size() ? expected.get(index) : "nothing";
            Object found = index < actual.size() ? actual.get(index) : "nothing";
            if (!wanted.equals(found)) {
                throw new IllegalStateException(
                        "on tick " + tick + " Cueline gives " + wanted + " and the baseline " + found);
            }
        }
    }

    private List<Line> take() {
        List<Line> byEntity =
                lines.stream().sorted(Comparator.comparingInt(Line::entity)).toList();
        lines.clear();
        return byEntity;
    }

    @Override
    public void state(int entity, String state) {
        lines.add(new Line(entity, "state " + state));
    }

    @Override
    public void play(int entity, String animation, float blendTicks, float weight) {
        lines.add(new Line(entity, "play " + animation + " " + blendTicks + " " + weight));
    }

    @Override
    public void keyframe(int entity, String label) {
        lines.add(new Line(entity, "keyframe " + label));
    }

    @Override
    public void stop(int entity, String animation, StopReason reason) {
        lines.add(new Line(entity, "stop " + animation + " " + reason));
    }
}
