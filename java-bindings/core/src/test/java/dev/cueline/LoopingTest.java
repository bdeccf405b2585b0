package dev.cueline;

import static org.junit.jupiter.api.Assertions.assertEquals;

import org.junit.jupiter.api.Test;

/** A loop that has run for long still advances only in the steps that have its actor. */
final class LoopingTest extends EngineFixture {
    private final Actor minion = engine.spawn("minion");

    private void settle(Actor... drummers) {
        owner.register(Definition.builder("drum")
                .durationTicks(1)
                .loopMode(LoopMode.LOOP)
                .keyframe(0.5, "beat")
                .build());
        batch.clear();
        batch.addAll(drummers);
        for (Actor drummer : drummers) {
            owner.play(drummer, "drum");
        }
        step(100);
        assertEquals(100 * drummers.length, trace.take().size());
    }

    @Test
    void anActorWhosePlaceIsTakenStandsStill() {
        settle(boss);
        batch.clear();
        batch.add(minion);
        step(1);
        batch.clear();
        batch.add(boss);
        step(1);
        expect("101 boss keyframe beat");
    }

    @Test
    void anActorThatIsLeftOffTheEndStandsStill() {
        settle(boss, minion);
        batch.clear();
        batch.add(boss);
        step(1);
        batch.add(minion);
        batch.flush(minion);
        step(1);
        expect("100 boss keyframe beat", "101 boss keyframe beat", "101 minion keyframe beat");
    }

    @Test
    void preemptingInAListenerWithdrawsALaterActorsKeyframe() {
        settle(boss, minion);
        onKeyframe(event -> minion.preemptBelow(Priority.TERMINAL, null));
        step(2);
        expect("100 boss keyframe beat", "101 boss keyframe beat", "101 minion stop drum PREEMPTED");
    }

    @Test
    void aCancelInAListenerWithdrawsALaterActorsKeyframe() {
        settle(boss, minion);
        onKeyframe(event -> owner.stopAll(minion));
        step(2);
        expect("100 boss keyframe beat", "101 boss keyframe beat", "101 minion stop drum CANCELLED");
    }
}
