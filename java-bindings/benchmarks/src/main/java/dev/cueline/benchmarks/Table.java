package dev.cueline.benchmarks;

import static java.util.Objects.requireNonNull;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Locale;

/** Every figure of a run beside its baseline and its target, as a Markdown table. */
final class Table {
    private static final double ENTITIES = 10_000;
    private static final double MILLION = 1_000_000;
    private static final double TICK_MILLIS = 50;
    private static final double NO_TARGET = 0;

    private final Figures figures;
    private final List<List<String>> rows = new ArrayList<>();

    Table(Figures figures) {
        this.figures = figures;
        add("Work (ns per entity and tick unless stated)", "Against", "Cueline", "Baseline", "Ratio", "Target", "Met");
        addSpeedTargets();
        addMemoryTargets();
        addOtherFigures();
    }

    private void addSpeedTargets() {
        faster("10,000 looping timelines", "delayed tasks", Side.LOOP_TASKS, 5);
        faster("10,000 on `player`, 5% changing", "Mocha, interpreted", Side.PLAYER_INTERPRETED, 100);
        faster("the same", "Mocha, compiled", Side.PLAYER_COMPILED, 2);
        dearer("the same, in Rust", "hand-written Rust", perEntity("player"), perEntity("player_hand_written"), 3);
        faster("Bedrock controller that reads the time", "Mocha, interpreted", Side.WALKER_INTERPRETED, 10);
        dearer("1,000,000 on `mob`, in Rust", "10,000", figures.get("mob_million") / MILLION, perEntity("mob"), 2);
        faster("two owner threads, in Rust", "one thread", perEntity("threads_two"), perEntity("threads_one"), 1.7);
        faster("play, preempt and stop, ns for all three", "schedule and cancel", Side.CALLS_TASKS, 1);
        addMolang(Mocha.INTERPRETED, 10);
        dearer(
                "loading 2,000 entities, us each",
                "200 entities",
                figures.get("load_2000") / 2000e3,
                figures.get("load_200") / 200e3,
                1.5);
    }

    private void addMemoryTargets() {
        atMost(
                "native bytes per entity, one playback",
                figures.get("an_entity_with_one_playback_takes_at_most_128_bytes"),
                128);
        atMost(
                "native bytes per entity, `player`",
                figures.get("an_entity_on_the_player_preset_takes_at_most_512_bytes"),
                512);
        report("further bytes in its batch, for a plain loop", "a_batch_keeps_at_most_64_bytes_for_a_plain_loop");
        atMost("native bytes allocated by steady steps", figures.get("a_steady_step_allocates_nothing"), 0);
        // JMH's own threads leave some kilobytes in each iteration, whatever it runs.
        for (Side side : List.of(Side.LOOP, Side.PLAYER)) {
            String work = side == Side.LOOP ? "timelines" : "`player`";
            atMost("Java heap bytes per step, " + work, figures.get(side + " own bytes"), 0);
            report("the same by JMH's gc profiler, all threads", side + " bytes");
        }
    }

    private void addOtherFigures() {
        atMost("one tick of 1,000,000 on `mob`, in Rust, ms", figures.get("mob_million") / 1e6, TICK_MILLIS);
        faster("play, preempt, stop and 2 ticks, ns", "schedule and cancel", Side.SPACED_CALLS_TASKS, NO_TARGET);
        faster("the same and 20 ticks, ns", "schedule and cancel", Side.RARE_CALLS_TASKS, NO_TARGET);
        inJvmEach("the same and 1 tick, in a JVM each, ns", "schedule and cancel", Side.CALLS_TASKS);
        inJvmEach("10,000 looping timelines, in a JVM each", "delayed tasks", Side.LOOP_TASKS);
        faster("the same in turns", "a thread-safe scheduler", Side.LOOP_SCHEDULER, NO_TARGET);
        faster("the same, every position changing", "delayed tasks", Side.SHIFTING_LOOP_TASKS, NO_TARGET);
        faster(
                "Bedrock controller, every entity changing",
                "Mocha, interpreted",
                Side.BUSY_WALKER_INTERPRETED,
                NO_TARGET);
        faster("`player`, every entity changing", "Mocha, compiled", Side.BUSY_PLAYER_COMPILED, NO_TARGET);
        dearer("the same, in Rust", "5% changing", perEntity("player_all_changing"), perEntity("player"), NO_TARGET);
        faster("`player`, 5% changing", "hand-written Java", Side.PLAYER_BY_HAND, NO_TARGET);
        faster("the same", "hand-written Java, skipping", Side.PLAYER_BY_HAND_SKIPPING, NO_TARGET);
        faster("the same", "Mocha, compiled, skipping", Side.PLAYER_COMPILED_SKIPPING, NO_TARGET);
        dearer(
                "the same, in Rust",
                "hand-written Rust, skipping",
                perEntity("player"),
                perEntity("player_hand_written_skipping"),
                NO_TARGET);
        dearer(
                "timelines in a shuffled batch",
                "spawn order",
                figures.nanosPerEntityInTurns(Side.LOOP_SHUFFLED, "baselineNanos"),
                figures.nanosPerEntityInTurns(Side.LOOP_SHUFFLED, "cuelineNanos"),
                NO_TARGET);
        dearer("the same, in Rust", "spawn order", perEntity("timeline_shuffled"), perEntity("timeline"), NO_TARGET);
        faster(
                "two threads with an engine each, in Rust",
                "one thread",
                perEntity("threads_apart"),
                perEntity("threads_one"),
                NO_TARGET);
        inJvmEach("simulated Folia, one step a region", "one step an entity", Side.FOLIA_STEPPING_ALONE);
        addMolang(Mocha.COMPILED, NO_TARGET);
        dearer(
                "99.9th percentile step in a reload, us",
                "no reload",
                figures.get("slow_tick_reloading") / 1e3,
                figures.get("slow_tick_idle") / 1e3,
                NO_TARGET);
    }

    private void addMolang(Mocha mode, double target) {
        for (MolangBenchmark.Expression expression : MolangBenchmark.Expression.values()) {
            String name = lowerCase(expression);
            double cueline = figures.get("molang_" + name) / MolangBenchmark.ROWS;
            double mocha = figures.get(expression + " " + mode) / MolangBenchmark.ROWS;
            faster("Molang " + name + ", in Rust, ns", "Mocha, " + lowerCase(mode), cueline, mocha, target);
        }
    }

    private double perEntity(String rustBenchmark) {
        return figures.get(rustBenchmark) / ENTITIES;
    }

    private void inJvmEach(String work, String against, Side baseline) {
        double cueline = figures.nanosPerEntity(requireNonNull(baseline.reference));
        faster(work, against, cueline, figures.nanosPerEntity(baseline), NO_TARGET);
    }

    private void faster(String work, String against, Side baseline, double target) {
        double cueline = figures.nanosPerEntityInTurns(baseline, "cuelineNanos");
        faster(work, against, cueline, figures.nanosPerEntityInTurns(baseline, "baselineNanos"), target);
    }

    private void faster(String work, String against, double cueline, double baseline, double times) {
        String target = times == 1 ? "no slower" : plain(times) + "x faster";
        compare(work, against, cueline, baseline, times == NO_TARGET ? "" : target, baseline >= times * cueline);
    }

    private void dearer(String work, String against, double cueline, double baseline, double times) {
        String target = "at most " + plain(times) + "x slower";
        compare(work, against, cueline, baseline, times == NO_TARGET ? "" : target, cueline <= times * baseline);
    }

    private void compare(String work, String against, double cueline, double baseline, String target, boolean isMet) {
        if (Double.isNaN(cueline + baseline)) {
            add(work, against, number(cueline), number(baseline), "", target, "not run");
            return;
        }
        String ratio =
                cueline <= baseline ? number(baseline / cueline) + "x faster" : number(cueline / baseline) + "x slower";
        add(work, against, number(cueline), number(baseline), ratio, target, target.isEmpty() ? "" : verdict(isMet));
    }

    private void atMost(String work, double figure, double limit) {
        add(
                work,
                "",
                number(figure),
                "",
                "",
                "at most " + plain(limit),
                Double.isNaN(figure) ? "not run" : verdict(figure <= limit));
    }

    private void report(String work, String figure) {
        add(work, "", number(figures.get(figure)), "", "", "", "");
    }

    private void add(String... cells) {
        rows.add(List.of(cells));
    }

    private static String verdict(boolean isMet) {
        return isMet ? "yes" : "NO";
    }

    private static String number(double figure) {
        return Double.isNaN(figure)
                ? ""
                : String.format(Locale.ROOT, figure < 10 ? "%.2f" : figure < 100 ? "%.1f" : "%,.0f", figure);
    }

    private static String plain(double target) {
        return String.valueOf(target).replaceFirst("\\.0$", "");
    }

    private static String lowerCase(Enum<?> value) {
        return value.name().toLowerCase(Locale.ROOT);
    }

    @Override
    public String toString() {
        int[] widths = new int[rows.get(0).size()];
        for (List<String> row : rows) {
            Arrays.setAll(
                    widths, column -> Math.max(widths[column], row.get(column).length()));
        }
        List<List<String>> lines = new ArrayList<>(rows);
        lines.add(1, Arrays.stream(widths).mapToObj("-"::repeat).toList());
        StringBuilder text = new StringBuilder();
        for (List<String> line : lines) {
            for (int column = 0; column < widths.length; column++) {
                text.append(String.format("| %-" + widths[column] + "s ", line.get(column)));
            }
            text.append("|\n");
        }
        return text.toString();
    }
}
