package dev.cueline.benchmarks;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Locale;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Prints a file of {@link Figures} as the Markdown table of {@code docs/reference/performance.md}. */
public final class Table {
    static final String HEADER = """
            | Work (ns per entity and tick unless stated) | Against | Cueline | Baseline | Ratio |
            |---|---|--:|--:|---|
            """;

    private static final List<Row> MINESTOM_ROWS = List.of(
            new Row(
                    "A loop on Minestom",
                    "tasks on each entity's scheduler",
                    "minestom_play_10000",
                    "minestom_entity_tasks_10000"),
            new Row(
                    "A loop on Minestom",
                    "tasks on the server's scheduler",
                    "minestom_play_10000",
                    "minestom_global_tasks_10000"),
            new Row(
                    "`mob` on Minestom",
                    "tasks on each entity's scheduler",
                    "minestom_mob_10000",
                    "minestom_entity_tasks_10000"),
            new Row(
                    "5,000 walking mobs on Minestom",
                    "the tick without Cueline",
                    "minestom_crowd",
                    "minestom_crowd_bare",
                    Table::share),
            new Row("A loop on 100,000 on Minestom", "10,000", "minestom_play_100000", "minestom_play_10000"));

    private static final List<Row> OTHER_ROWS = List.of(
            new Row("A loop on simulated Paper", "tasks on a Bukkit-like scheduler", "paper_play", "paper_tasks"),
            new Row("A loop on simulated Folia", "tasks on each entity's scheduler", "folia_play", "folia_tasks"),
            new Row("A loop, engine alone", "a lean queue of tasks", Comparison.LOOPS),
            new Row("`player`, 5% changing", "compiled Mocha that skips", Comparison.PLAYER_MOCHA),
            new Row("`player`, 5% changing", "hand-written Java that skips", Comparison.PLAYER_HAND_WRITTEN),
            new Row("`player`, every entity changing", "compiled Mocha", Comparison.BUSY_PLAYER_MOCHA),
            new Row("Bedrock controller that reads the time", "compiled Mocha", Comparison.BEDROCK_MOCHA),
            new Row("Play, preempt and stop, all in each tick", "a lean queue of tasks", Comparison.CALLS),
            new Row("A locator six bones deep, two clips", "plain Java with JOML", Comparison.LOCATOR),
            new Row("A whole pose of 40 bones, two clips", "plain Java with JOML", Comparison.WHOLE_POSE),
            new Row("40 bones that nobody asks for, in Rust", "the model without bones", "unasked_bones", "no_bones"),
            new Row("1,000,000 on `mob`, in Rust", "10,000", "mob_million", "mob"),
            new Row("`player` on two owner threads, in Rust", "one thread", "player_two_threads", "player"),
            new Row("Loading a pack of 2,000 entities, ns each", "a pack of 200", "load_2000", "load_200"),
            new Row(
                    "The same with two unknown ids each, ns each",
                    "the clean pack",
                    "load_2000_unknown_ids",
                    "load_2000"),
            new Row("Loading a model of 2,000 bones, ns each", "a model of 200", "load_2000_bones", "load_200_bones"),
            new Row("Native bytes per entity, one playback", "an_entity_with_one_playback_takes_at_most_128_bytes"),
            new Row("Native bytes per entity, `player`", "an_entity_on_the_player_preset_takes_at_most_512_bytes"),
            new Row(
                    "Native bytes per entity, bones that nobody asks for",
                    "the model without bones",
                    "bones_that_nobody_asks_for_cost_an_entity_no_bytes",
                    "boneless_entity",
                    Table::size));

    /** To add a row, have {@code make/bench.mk} append a program's figures to the file, and name them above. */
    static final List<Row> ROWS =
            Stream.concat(MINESTOM_ROWS.stream(), OTHER_ROWS.stream()).toList();

    private Table() {}

    /** Takes the file, and then {@code --without-minestom} if those benchmarks were skipped. */
    public static void main(String[] arguments) throws IOException {
        Figures figures = new Figures(Files.readString(Path.of(arguments[0])));
        List<Row> rows = List.of(arguments).contains("--without-minestom") ? OTHER_ROWS : ROWS;
        System.out.print(
                HEADER + rows.stream().map(row -> row.toMarkdown(figures)).collect(Collectors.joining()));
    }

    /** Puts the relation of two positive figures into words. */
    interface Ratio {
        String of(double cueline, double baseline);
    }

    private static String speed(double cueline, double baseline) {
        return cueline <= baseline ? number(baseline / cueline) + "x faster" : number(cueline / baseline) + "x slower";
    }

    private static String size(double bytes, double baseline) {
        return number(bytes / baseline) + "x the bytes";
    }

    static String share(double added, double bareTick) {
        return number(100 * added / (bareTick + added)) + "% of the tick";
    }

    private static String number(double figure) {
        return String.format(Locale.ROOT, figure < 10 ? "%.2f" : figure < 100 ? "%.1f" : "%,.0f", figure);
    }

    record Row(
            String work,
            String against,
            String cuelineFigure,
            @Nullable String baselineFigure,
            Ratio ratio) {
        Row(String work, String against, String cuelineFigure, @Nullable String baselineFigure) {
            this(work, against, cuelineFigure, baselineFigure, Table::speed);
        }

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
            // What a way adds is a difference of two timings, which noise can make negative.
            String relation = cueline > 0 && baseline > 0 ? ratio.of(cueline, baseline) : "lost in the noise";
            return line(number(cueline), number(baseline), relation);
        }

        private String line(String cueline, String baseline, String relation) {
            return "| " + String.join(" | ", work, against, cueline, baseline, relation) + " |\n";
        }
    }
}
