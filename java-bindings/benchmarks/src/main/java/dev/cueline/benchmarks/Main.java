package dev.cueline.benchmarks;

import dev.cueline.benchmarks.workload.RunLength;
import java.io.IOException;
import java.lang.management.ManagementFactory;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;

/** Checks and times the comparisons that are named as arguments, or all of them, and prints their figures. */
public final class Main {
    /** How well the JIT compiles a side differs from one JVM to the next. */
    private static final int JVMS_PER_COMPARISON = RunLength.IS_QUICK ? 1 : 2;

    private Main() {}

    public static void main(String[] arguments) throws IOException, InterruptedException {
        List<Comparison> comparisons = arguments.length == 0
                ? List.of(Comparison.values())
                : Stream.of(arguments).map(Comparison::valueOf).toList();
        comparisons.forEach(Comparison::checkSameResults);
        for (int round = 0; round < JVMS_PER_COMPARISON; round++) {
            for (Comparison comparison : comparisons) {
                timeInNewJvm(comparison);
            }
        }
    }

    /** In a shared JVM, what the JIT learned from one comparison would slow the next. */
    private static void timeInNewJvm(Comparison comparison) throws IOException, InterruptedException {
        List<String> command = new ArrayList<>();
        command.add(Path.of(System.getProperty("java.home"), "bin", "java").toString());
        command.addAll(ManagementFactory.getRuntimeMXBean().getInputArguments());
        command.addAll(List.of("-cp", System.getProperty("java.class.path"), Turns.class.getName(), comparison.name()));
        int status = new ProcessBuilder(command).inheritIO().start().waitFor();
        if (status != 0) {
            throw new IllegalStateException("the JVM that timed " + comparison + " exited with status " + status);
        }
    }
}
