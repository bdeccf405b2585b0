package dev.cueline.benchmarks.baseline;

import dev.cueline.StopReason;
import dev.cueline.benchmarks.workload.EntityFacts;
import dev.cueline.benchmarks.workload.EventSink;
import dev.cueline.benchmarks.workload.FactChanges;
import dev.cueline.benchmarks.workload.Workload;
import java.util.stream.IntStream;
import team.unnamed.mocha.runtime.MochaFunction;

/**
 * The controller of {@code benches/data/walker.controller.json} in Java, with its conditions compiled by Mocha. Every
 * state reads the time, so no entity can be skipped for having unchanged facts.
 */
public final class MochaWalkers implements Workload {
    private static final double TICKS_PER_SECOND = 20;
    private static final int REST = 0;
    private static final int LOOK = 1;
    private static final int STRIDE = 2;
    /** Each state plays the clip of its own name. */
    private static final String[] NAMES = {"rest", "look", "stride"};

    private record Transition(int target, MochaFunction condition) {}

    private static final class Walker {
        final int entity;
        final EntityFacts facts = new EntityFacts();
        int state;
        int enteredAt;

        Walker(int entity) {
            this.entity = entity;
        }
    }

    private final Transition[][] transitions = {
        {
            to(LOOK, "q.state_time > 2.02 && math.sin(q.life_time * 40) > 0.51"),
            to(STRIDE, "q.state_time > 3.02 || q.is_moving")
        },
        {to(STRIDE, "q.is_moving && q.state_time > 0.52"), to(REST, "q.state_time > 1.52")},
        {
            to(REST, "!q.is_moving && q.state_time > 4.02"),
            to(LOOK, "q.state_time > 1.02 && math.cos(q.life_time * 25) < -0.9")
        }
    };
    private final Walker[] walkers;
    private final FactChanges changes;
    private final EventSink sink;
    private int now;

    public MochaWalkers(FactChanges changes, EventSink sink) {
        this.changes = changes;
        this.sink = sink;
        walkers = IntStream.range(0, changes.entities()).mapToObj(Walker::new).toArray(Walker[]::new);
    }

    private static Transition to(int target, String condition) {
        return new Transition(target, MochaCompiler.compile(condition));
    }

    @Override
    public void tick() {
        for (FactChanges.Change change : changes.nextTick()) {
            walkers[change.entity()].facts.apply(change.kind());
        }
        Queries.lifeTimeSeconds = now / TICKS_PER_SECOND;
        for (Walker walker : walkers) {
            if (now == 0) {
                enter(walker, REST);
            }
            step(walker);
        }
        now++;
    }

    private void step(Walker walker) {
        Queries.isMoving = walker.facts.isMoving ? 1 : 0;
        Queries.stateTimeSeconds = (now - walker.enteredAt) / TICKS_PER_SECOND;
        for (Transition transition : transitions[walker.state]) {
            if (transition.condition().evaluate() != 0) {
                sink.stop(walker.entity, NAMES[walker.state], StopReason.STATE_LEFT);
                enter(walker, transition.target());
                return;
            }
        }
    }

    private void enter(Walker walker, int state) {
        walker.state = state;
        walker.enteredAt = now;
        sink.state(walker.entity, NAMES[state]);
        sink.play(walker.entity, NAMES[state], 0, 1);
    }
}
