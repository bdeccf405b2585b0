package dev.cueline.benchmarks;

import static java.util.Objects.requireNonNull;

import com.sun.management.ThreadMXBean;
import java.lang.management.ManagementFactory;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import org.openjdk.jmh.results.Result;
import org.openjdk.jmh.results.RunResult;

/** What one run measured, by name: nanoseconds for one operation of a benchmark, or bytes. */
final class Figures {
    private static final Pattern RUST_FIGURE =
            Pattern.compile("test (\\w+) \\.\\.\\. (?:bench: +)?([\\d,.]+) (?:ns/iter|bytes)");

    private static final int STEADY_TICKS = 3000;

    private final Map<String, Double> byName = new HashMap<>();

    /** Takes criterion's {@code bencher} format, and what {@code tests/allocation.rs} prints. */
    void addRust(String output) {
        Matcher figure = RUST_FIGURE.matcher(output);
        while (figure.find()) {
            byName.put(figure.group(1), Double.valueOf(figure.group(2).replace(",", "")));
        }
    }

    /** A JMH benchmark is named by its parameters. Of several rounds the lowest counts, since noise only adds. */
    void addJava(RunResult result) {
        String name = result.getParams().getParamsKeys().stream()
                .map(result.getParams()::getParam)
                .collect(Collectors.joining(" "));
        if (result.getSecondaryResults().containsKey("turns")) {
            for (String sum : List.of("cuelineNanos", "baselineNanos", "turns")) {
                byName.merge(name + " " + sum, secondary(result, sum).getScore(), Double::sum);
            }
            return;
        }
        byName.merge(name, median(result.getPrimaryResult()), Math::min);
        byName.merge(name + " bytes", median(secondary(result, "gc.alloc.rate.norm")), Math::min);
    }

    private static Result<?> secondary(RunResult result, String label) {
        return requireNonNull(result.getSecondaryResults().get(label));
    }

    /** What the stepping thread itself allocates in a steady step. */
    void addOwnBytes(Side side) {
        ThreadMXBean threads = (ThreadMXBean) ManagementFactory.getThreadMXBean();
        try (Crowd crowd = side.crowd(side.timedEntities(), Audience.DEAF)) {
            long beforeBytes = 0;
            for (int tick = -STEADY_TICKS; tick < STEADY_TICKS; tick++) {
                beforeBytes = tick == 0 ? threads.getCurrentThreadAllocatedBytes() : beforeBytes;
                crowd.tick();
            }
            double bytes = (double) (threads.getCurrentThreadAllocatedBytes() - beforeBytes);
            byName.put(side + " own bytes", bytes / STEADY_TICKS);
        }
    }

    /** Of the iterations. A mean would count the closing of the engine, which JMH books to the last one. */
    private static double median(Result<?> result) {
        return result.getStatistics().getPercentile(50);
    }

    /** NaN if it was not measured. */
    double get(Object name) {
        return byName.getOrDefault(name.toString(), Double.NaN);
    }

    /** The mean over all rounds of one of the {@link TurnsBenchmark.Sums}. */
    double nanosPerEntityInTurns(Side baseline, String sum) {
        return get(baseline + " " + sum) / get(baseline + " turns") / baseline.timedEntities();
    }

    double nanosPerEntity(Side side) {
        return get(side) / side.timedEntities();
    }
}
