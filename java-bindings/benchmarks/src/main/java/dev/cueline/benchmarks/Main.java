package dev.cueline.benchmarks;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.concurrent.TimeUnit;
import java.util.stream.Stream;
import org.openjdk.jmh.annotations.Mode;
import org.openjdk.jmh.profile.GCProfiler;
import org.openjdk.jmh.runner.Runner;
import org.openjdk.jmh.runner.RunnerException;
import org.openjdk.jmh.runner.options.CommandLineOptionException;
import org.openjdk.jmh.runner.options.CommandLineOptions;
import org.openjdk.jmh.runner.options.Options;
import org.openjdk.jmh.runner.options.OptionsBuilder;

/**
 * Checks each baseline against Cueline, times both, and prints one table.
 *
 * <p>It takes JMH's options. The property {@code cueline.rustFigures} names a file with the Rust side's output, and
 * {@code cueline.rounds} says how often they are timed.
 */
public final class Main {
    /** How well a side is compiled differs from one JVM to the next. */
    private static final int ROUNDS = 3;
    /** These decide a target, and are not far from it. The other sides that take turns get one round. */
    private static final String[] CLOSE_BASELINES = {
        "LOOP_TASKS", "CALLS_TASKS", "PLAYER_COMPILED", "WALKER_INTERPRETED"
    };

    private Main() {}

    public static void main(String[] arguments) throws CommandLineOptionException, IOException, RunnerException {
        // After a failure, a simulated server's threads would keep the JVM alive.
        Thread.currentThread().setUncaughtExceptionHandler((thread, failure) -> {
            thread.getThreadGroup().uncaughtException(thread, failure);
            System.exit(1);
        });
        Options options = new OptionsBuilder()
                .parent(new CommandLineOptions(arguments))
                .mode(Mode.AverageTime)
                .timeUnit(TimeUnit.NANOSECONDS)
                .addProfiler(GCProfiler.class)
                .shouldFailOnError(true)
                .build();
        Figures figures = new Figures();
        String rustFigures = System.getProperty("cueline.rustFigures");
        if (rustFigures != null) {
            figures.addRust(Files.readString(Path.of(rustFigures)));
        }
        Stream.of(Side.values()).forEach(Side::check);
        MolangBenchmark.checkSameValues();
        Stream.of(Side.LOOP, Side.PLAYER).forEach(figures::addOwnBytes);
        Options later = options.getParameter("baseline").hasValue()
                ? options
                : new OptionsBuilder()
                        .parent(options)
                        .param("baseline", CLOSE_BASELINES)
                        .build();
        for (int round = 0; round < Integer.getInteger("cueline.rounds", ROUNDS); round++) {
            new Runner(round == 0 ? options : later).run().forEach(figures::addJava);
        }
        System.out.print("\n" + new Table(figures));
    }
}
