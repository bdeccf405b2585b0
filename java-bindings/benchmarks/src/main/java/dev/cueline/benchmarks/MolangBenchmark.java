package dev.cueline.benchmarks;

import dev.cueline.Actor;
import dev.cueline.Engine;
import dev.cueline.Fact;
import dev.cueline.Value;
import java.util.Map;
import java.util.stream.Stream;
import org.openjdk.jmh.annotations.Benchmark;
import org.openjdk.jmh.annotations.Param;
import org.openjdk.jmh.annotations.Scope;
import org.openjdk.jmh.annotations.Setup;
import org.openjdk.jmh.annotations.State;
import team.unnamed.mocha.MochaEngine;
import team.unnamed.mocha.runtime.MochaFunction;
import team.unnamed.mocha.runtime.value.NumberValue;
import team.unnamed.mocha.runtime.value.ObjectValue;

/** Mocha on the expressions and the rows of inputs of {@code benches/engine/molang.rs}. */
@State(Scope.Thread)
public class MolangBenchmark extends Timed {
    static final int ROWS = 1024;
    /** Cueline computes in 32 bits and Mocha in 64, and the wave's angle reaches thousands of degrees. */
    private static final double TOLERANCE = 1e-3;

    /** What is evaluated. */
    public enum Expression {
        FLAG("!q.is_on_ground"),
        CONDITION("v.speed > 0.2 && !q.is_sneaking"),
        WAVE("math.cos(q.life_time * 38.17) * 80 * q.modified_move_speed");

        final String source;

        Expression(String source) {
            this.source = source;
        }
    }

    /** The speed is both {@code v.speed} and {@code q.modified_move_speed}. */
    private record Row(int isOnGround, int isSneaking, float lifeTimeSeconds, float speed, NumberValue boxedSpeed) {
        static Row draw(Dice dice) {
            int isOnGround = dice.below(2);
            int isSneaking = dice.below(2);
            float lifeTimeSeconds = dice.below(2000) / 20f;
            float speed = dice.below(64) / 128f;
            return new Row(isOnGround, isSneaking, lifeTimeSeconds, speed, NumberValue.of(speed));
        }
    }

    @Param
    public Expression expression = Expression.FLAG;

    @Param
    public Mocha mode = Mocha.INTERPRETED;

    private Row[] rows;
    private MochaFunction function;
    private ObjectValue variables;
    private boolean readsVariable;

    /** Throws unless Mocha and Cueline agree on every row, for every expression and in both modes. */
    static void checkSameValues() {
        try (Engine engine = Engine.create()) {
            Actor actor = engine.spawn("row");
            MolangBenchmark benchmark = new MolangBenchmark();
            for (Expression expression : Expression.values()) {
                for (Mocha mode : Mocha.values()) {
                    benchmark.expression = expression;
                    benchmark.mode = mode;
                    benchmark.prepare();
                    Stream.of(benchmark.rows).forEach(row -> benchmark.check(actor, row));
                }
            }
        }
    }

    private void check(Actor actor, Row row) {
        actor.setVariable("speed", Value.of(row.speed()));
        // The engine answers q.life_time itself, so the row's goes in under another name.
        Map<Fact, Value> facts = Map.of(
                Fact.named("is_on_ground"), Value.of(row.isOnGround()),
                Fact.named("is_sneaking"), Value.of(row.isSneaking()),
                Fact.named("row_time"), Value.of(row.lifeTimeSeconds()),
                Fact.named("modified_move_speed"), Value.of(row.speed()));
        float expected = actor.evaluate(expression.source.replace("life_time", "row_time"), facts)
                .number();
        if (!(Math.abs(evaluate(row) - expected) <= TOLERANCE)) {
            throw new IllegalStateException(expression + " " + mode + " is not " + expected + " for " + row);
        }
    }

    @Setup
    public void prepare() {
        Dice dice = new Dice();
        rows = Stream.generate(() -> Row.draw(dice)).limit(ROWS).toArray(Row[]::new);
        MochaEngine<?> engine = Mocha.newEngine();
        variables = (ObjectValue) engine.scope().get("variable");
        // The compiler cannot read a variable, so it gets the same number as a query.
        String source = mode == Mocha.COMPILED
                ? expression.source.replace("v.speed", "q.modified_move_speed")
                : expression.source;
        readsVariable = source.contains("v.speed");
        function = mode.prepare(engine, source);
    }

    @Benchmark
    public double allRows() {
        double sum = 0;
        for (Row row : rows) {
            sum += evaluate(row);
        }
        return sum;
    }

    private double evaluate(Row row) {
        Queries.isOnGround = row.isOnGround();
        Queries.isSneaking = row.isSneaking();
        Queries.lifeTimeSeconds = row.lifeTimeSeconds();
        Queries.modifiedMoveSpeed = row.speed();
        if (readsVariable) {
            variables.set("speed", row.boxedSpeed());
        }
        return function.evaluate();
    }
}
