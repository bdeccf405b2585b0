package dev.cueline.benchmarks;

import static java.util.Objects.requireNonNull;

import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import org.openjdk.jmh.profile.GCProfiler;
import org.openjdk.jmh.results.RunResult;
import org.openjdk.jmh.runner.Runner;
import org.openjdk.jmh.runner.RunnerException;
import org.openjdk.jmh.runner.options.CommandLineOptionException;
import org.openjdk.jmh.runner.options.CommandLineOptions;
import org.openjdk.jmh.runner.options.OptionsBuilder;

/** Checks each baseline against Cueline, times both in one run, and prints the ratios. It takes JMH's options. */
public final class Comparisons {
    /** {@code benchmark} has the methods {@code baseline} and {@code cueline}. */
    private record Comparison(String work, Class<?> benchmark, int entities, Runnable checkSameEvents) {}

    private static final List<Comparison> ALL = List.of(new Comparison(
            "10,000 looping entities, against delayed tasks",
            LoopBenchmark.class,
            LoopingCrowd.ENTITIES,
            LoopBenchmark::checkSameEvents));

    private Comparisons() {}

    public static void main(String[] arguments) throws CommandLineOptionException, RunnerException {
        ALL.forEach(comparison -> comparison.checkSameEvents().run());
        var options = new OptionsBuilder()
                .parent(new CommandLineOptions(arguments))
                .addProfiler(GCProfiler.class)
                .shouldFailOnError(true)
                .build();
        Map<String, RunResult> results = new HashMap<>();
        new Runner(options)
                .run()
                .forEach(result -> results.put(result.getParams().getBenchmark(), result));

        System.out.printf(
                "%n%-50s %12s %12s %8s %14s%n",
                "ns per entity and tick", "baseline", "Cueline", "ratio", "bytes per tick");
        for (Comparison comparison : ALL) {
            RunResult baseline = results.get(comparison.benchmark().getName() + ".baseline");
            RunResult cueline = results.get(comparison.benchmark().getName() + ".cueline");
            if (baseline != null && cueline != null) {
                double baselineNanos = baseline.getPrimaryResult().getScore() / comparison.entities();
                double cuelineNanos = cueline.getPrimaryResult().getScore() / comparison.entities();
                double bytes = requireNonNull(cueline.getSecondaryResults().get("gc.alloc.rate.norm"))
                        .getScore();
                System.out.printf(
                        Locale.ROOT,
                        "%-50s %12.2f %12.2f %7.1fx %14.2f%n",
                        comparison.work(),
                        baselineNanos,
                        cuelineNanos,
                        baselineNanos / cuelineNanos,
                        bytes);
            }
        }
    }
}
