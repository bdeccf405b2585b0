package dev.cueline.benchmarks;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Locale;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/** Prints a file of {@link Figures} as the Markdown table of {@code docs/performance.md}. */
public final class Table {
    static final String HEADER = """
            | Work (ns per entity and tick unless stated) | Against | Cueline | Baseline | Ratio |
            |---|---|--:|--:|---|
            """;

    /** To add a row, have {@code make/bench.mk} append a program's figures to the file, and name them here. */
    static final List<Row> ROWS = List.of(
            new Row("Looping timelines", "a lean queue of tasks", Comparison.LOOPS),
            new Row("`player`, 5% changing", "compiled Mocha that skips", Comparison.PLAYER_MOCHA),
            new Row("`player`, 5% changing", "hand-written Java that skips", Comparison.PLAYER_HAND_WRITTEN),
            new Row("`player`, every entity changing", "compiled Mocha", Comparison.BUSY_PLAYER_MOCHA),
            new Row("Bedrock controller that reads the time", "compiled Mocha", Comparison.BEDROCK_MOCHA),
            new Row("Play, preempt and stop, all in each tick", "a lean queue of tasks", Comparison.CALLS),
            new Row("1,000,000 on `mob`, in Rust", "10,000", "mob_million", "mob"),
            new Row("`player` on two owner threads, in Rust", "one thread", "player_two_threads", "player"),
            new Row("Loading a pack of 2,000 entities, ns each", "a pack of 200", "load_2000", "load_200"),
            new Row("Native bytes per entity, one playback", "an_entity_with_one_playback_takes_at_most_128_bytes"),
            new Row("Native bytes per entity, `player`", "an_entity_on_the_player_preset_takes_at_most_512_bytes"));

    private Table() {}

    public static void main(String[] arguments) throws IOException {
        Figures figures = new Figures(Files.readString(Path.of(arguments[0])));
        System.out.print(
                HEADER + ROWS.stream().map(row -> row.toMarkdown(figures)).collect(Collectors.joining()));
    }

    record Row(
            String work,
            String against,
            String cuelineFigure,
            @Nullable String baselineFigure) {
        Row(String work, String against, Comparison comparison) {
            this(work, against, comparison.cuelineFigure(), comparison.baselineFigure());
        }

        Row(String work, String figure) {
            this(work, "", figure, null);
        }

        String toMarkdown(Figures figures) {
            double cueline = figures.get(cuelineFigure);
            if (baselineFigure == null) {
                return line(number(cueline), "", "");
            }
            double baseline = figures.get(baselineFigure);
            String ratio = cueline <= baseline
                    ? number(baseline / cueline) + "x faster"
                    : number(cueline / baseline) + "x slower";
            return line(number(cueline), number(baseline), ratio);
        }

        private String line(String cueline, String baseline, String ratio) {
            return "| " + String.join(" | ", work, against, cueline, baseline, ratio) + " |\n";
        }

        private static String number(double figure) {
            return String.format(Locale.ROOT, figure < 10 ? "%.2f" : figure < 100 ? "%.1f" : "%,.0f", figure);
        }
    }
}
