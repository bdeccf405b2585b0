package dev.cueline.benchmarks;

import static org.junit.jupiter.api.Assertions.assertEquals;

import org.junit.jupiter.api.Test;

final class TableTest {
    private static final String RUST_OUTPUT = """
            test mob ... bench:      50,000 ns/iter (+/- 12)
            test mob_million ... bench:  12,000,000 ns/iter (+/- 3,400)
            test threads_one ... bench:      90,000 ns/iter (+/- 1)
            test threads_two ... bench:      50,000 ns/iter (+/- 1)
            test an_entity_with_one_playback_takes_at_most_128_bytes ... 98.3 bytes per entity
            """;

    private static String row(String work) {
        Figures figures = new Figures();
        figures.addRust(RUST_OUTPUT);
        String line = new Table(figures)
                .toString()
                .lines()
                .filter(it -> it.startsWith("| " + work))
                .findFirst()
                .orElseThrow();
        return line.replaceAll(" *\\| *", "|").replaceFirst("^\\|[^|]*\\|[^|]*", "");
    }

    @Test
    void aRowSaysWhetherItsTargetIsMet() {
        assertEquals("|12.0|5.00|2.40x slower|at most 2x slower|NO|", row("1,000,000 on"));
        assertEquals("|5.00|9.00|1.80x faster|1.7x faster|yes|", row("two owner threads"));
        assertEquals("|98.3|||at most 128|yes|", row("native bytes per entity, one"));
    }

    @Test
    void whatWasNotMeasuredIsNotMet() {
        assertEquals("||||5x faster|not run|", row("10,000 looping"));
    }
}
