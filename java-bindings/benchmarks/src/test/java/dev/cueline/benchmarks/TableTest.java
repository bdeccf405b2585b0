package dev.cueline.benchmarks;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertThrows;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;

final class TableTest {
    private static final Figures FIGURES = new Figures("""
            running 2 tests
            test memory ... 98.3 bytes per entity
            ok
            test silent ... ok
            fast ... 4.00 ns per entity
            slow ... 1200.00 ns per entity
            fast ... 6.00 ns per entity
            drowned ... -3.00 ns per entity
            """);

    @Test
    void aRowGivesTheMeansAndSaysWhichSideWins() {
        assertEquals(
                "| a | b | 5.00 | 1,200 | 240x faster |\n",
                new Table.Row("a", "b", "fast", "slow").toMarkdown(FIGURES));
        assertEquals(
                "| a | b | 1,200 | 5.00 | 240x slower |\n",
                new Table.Row("a", "b", "slow", "fast").toMarkdown(FIGURES));
        assertEquals("| a |  | 98.3 |  |  |\n", new Table.Row("a", "memory").toMarkdown(FIGURES));
    }

    @Test
    void aShareIsOfTheWholeTick() {
        assertEquals("20.0% of the tick", Table.share(25, 100));
    }

    @Test
    void aNegativeFigureHasNoRatio() {
        assertEquals(
                "| a | b | -3.00 | 5.00 | lost in the noise |\n",
                new Table.Row("a", "b", "drowned", "fast").toMarkdown(FIGURES));
    }

    @Test
    void aMissingFigureIsNamed() {
        Table.Row row = new Table.Row("a", "silent");
        assertEquals(
                "no benchmark printed the figure silent",
                assertThrows(IllegalArgumentException.class, () -> row.toMarkdown(FIGURES))
                        .getMessage());
    }

    @Test
    void theManualShowsTheRowsThatArePrinted() throws IOException {
        String page = Files.readString(Path.of(System.getProperty("cueline.docs"), "reference/performance.md"));
        assertTrue(page.contains(Table.HEADER));
        assertEquals(
                Table.ROWS.stream()
                        .map(row -> "| " + row.work() + " | " + row.against())
                        .toList(),
                page.substring(page.indexOf(Table.HEADER) + Table.HEADER.length())
                        .lines()
                        .takeWhile(line -> !line.isEmpty())
                        .map(line -> line.replaceFirst("( \\|[^|]*){3} \\|$", ""))
                        .toList());
    }
}
