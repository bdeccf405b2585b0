package dev.cueline.benchmarks.server;

import dev.cueline.benchmarks.workload.RunLength;
import dev.cueline.benchmarks.workload.Timelines;
import java.time.Duration;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.function.LongPredicate;

/**
 * What each way adds to a server's whole tick. The bare tick costs more than what is added, and drifts with the
 * machine's load, so each short turn of a way is held against the bare turns just before and after it.
 */
public final class AddedCost {
    /** Half a loop, in which every entity has exactly one keyframe. */
    private static final int TURN_TICKS = Timelines.PERIOD_TICKS / 2;
    /** Untimed ticks before a turn, which take up the work of a start or a stop. */
    private static final int SETTLING_TICKS = 4;

    private final Runnable serverTick;
    private final int entities;
    private final List<Side> sides = new ArrayList<>();

    private record Side(String figure, Way way, LongPredicate isKeyframesOfTurn) {}

    public AddedCost(Runnable serverTick, int entities) {
        this.serverTick = serverTick;
        this.entities = entities;
    }

    /** Adds a way that plays the loop of {@link Timelines} on every entity. */
    public AddedCost of(String figure, Way way) {
        sides.add(new Side(figure, way, keyframes -> keyframes == entities));
        return this;
    }

    /** Adds a way whose number of keyframes depends on what the entities do. */
    public AddedCost ofIrregular(String figure, Way way) {
        sides.add(new Side(figure, way, keyframes -> keyframes > 0));
        return this;
    }

    /** Prints the median of each way's turns, and that of the bare turns as {@code bareFigure}. */
    public void print(String bareFigure, Duration warmUp, Duration measurement) {
        // Otherwise the young collections of the first turns would copy the new world again and again.
        System.gc();
        takeTurns(bareFigure, RunLength.of(warmUp));
        takeTurns(bareFigure, RunLength.of(measurement)).forEach(AddedCost::print);
    }

    private Map<String, List<Double>> takeTurns(String bareFigure, Duration time) {
        Map<String, List<Double>> nanosByFigure = new LinkedHashMap<>();
        long startNanos = System.nanoTime();
        double bareBefore = timeBareTurn();
        do {
            for (Side side : sides) {
                Keyframes keyframes = new Keyframes();
                double animated = timeTurnOf(side, keyframes);
                long countAtStop = keyframes.count();
                double bareAfter = timeBareTurn();
                if (keyframes.count() != countAtStop) {
                    throw new IllegalStateException(side.figure + " gave keyframes after its stop");
                }
                samplesOf(bareFigure, nanosByFigure).add(bareAfter);
                samplesOf(side.figure, nanosByFigure).add(animated - (bareBefore + bareAfter) / 2);
                bareBefore = bareAfter;
            }
        } while (System.nanoTime() - startNanos < time.toNanos());
        return nanosByFigure;
    }

    private static List<Double> samplesOf(String figure, Map<String, List<Double>> nanosByFigure) {
        return nanosByFigure.computeIfAbsent(figure, unused -> new ArrayList<>());
    }

    private double timeBareTurn() {
        tick(SETTLING_TICKS);
        return timeTurn();
    }

    private double timeTurnOf(Side side, Keyframes keyframes) {
        side.way.start(keyframes);
        tick(SETTLING_TICKS);
        long countBefore = keyframes.count();
        double nanos = timeTurn();
        long delivered = keyframes.count() - countBefore;
        side.way.stop();
        if (!side.isKeyframesOfTurn.test(delivered)) {
            throw new IllegalStateException(
                    side.figure + " gave " + delivered + " keyframes in a turn, for " + entities + " entities");
        }
        return nanos;
    }

    /** In nanoseconds per entity and tick. */
    private double timeTurn() {
        long startNanos = System.nanoTime();
        tick(TURN_TICKS);
        return (double) (System.nanoTime() - startNanos) / TURN_TICKS / entities;
    }

    private void tick(int ticks) {
        for (int tick = 0; tick < ticks; tick++) {
            serverTick.run();
        }
    }

    private static void print(String figure, List<Double> nanos) {
        List<Double> sorted = nanos.stream().sorted().toList();
        int turns = sorted.size();
        System.out.printf(
                Locale.ROOT,
                "%s ... %.2f ns per entity (half of %d turns between %.0f and %.0f)%n",
                figure,
                (sorted.get((turns - 1) / 2) + sorted.get(turns / 2)) / 2,
                turns,
                sorted.get(turns / 4),
                sorted.get(3 * turns / 4));
    }
}
