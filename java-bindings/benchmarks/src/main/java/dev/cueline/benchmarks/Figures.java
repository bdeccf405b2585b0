package dev.cueline.benchmarks;

import java.util.Map;
import java.util.regex.Pattern;
import java.util.stream.Collectors;

/**
 * What one run measured. Each benchmark, in any language, prints lines of the form {@code name ... 12.5 unit}, which is
 * also how Rust's test runner shows what {@code tests/allocation.rs} prints.
 */
final class Figures {
    private static final Pattern LINE = Pattern.compile("(\\w+) \\.\\.\\. (-?[\\d.]+) ");

    private final Map<String, Double> meanByName;

    Figures(String output) {
        meanByName = LINE.matcher(output)
                .results()
                .collect(Collectors.groupingBy(
                        line -> line.group(1), Collectors.averagingDouble(line -> Double.parseDouble(line.group(2)))));
    }

    /** The mean of all figures of one name. */
    double get(String name) {
        Double mean = meanByName.get(name);
        if (mean == null) {
            throw new IllegalArgumentException("no benchmark printed the figure " + name);
        }
        return mean;
    }
}
