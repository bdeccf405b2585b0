package dev.cueline;

import static java.util.Objects.requireNonNull;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertThrows;

import com.sun.management.ThreadMXBean;
import java.lang.management.ManagementFactory;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;

final class DispatchTest extends EngineFixture {
    @Test
    void anActionRunsAfterAllListenersInItsTick() {
        onKeyframe(event -> trace.note(boss, "last listener"));
        owner.play(boss, "jab");
        step(1);
        expect(
                "0 boss play jab",
                "0 boss keyframe first",
                "0 boss last listener",
                "0 boss run heal amount=1",
                "0 boss keyframe second",
                "0 boss last listener");
    }

    @Test
    void cancellingInAKeyframeWithdrawsItsActionAndTheRestOfTheTick() {
        onKeyframe(event -> requireNonNull(event.playback()).cancel());
        owner.play(boss, "jab");
        step(2);
        expect("0 boss play jab", "0 boss keyframe first", "1 boss stop jab CANCELLED");
    }

    @Test
    void preemptingInAKeyframeWithdrawsTheRestToo() {
        onKeyframe(event -> owner.play(boss, "slam"));
        owner.play(boss, "jab");
        step(2);
        expect("0 boss play jab", "0 boss keyframe first", "1 boss stop jab PREEMPTED", "1 boss play slam");
    }

    @Test
    void aRemovalJoinsTheRunningDrain() {
        Actor minion = engine.spawn("minion");
        batch.add(minion);
        onKeyframe(event -> {
            batch.remove(minion);
            engine.spawn("newcomer");
        });
        owner.play(boss, "jab");
        owner.play(minion, "jab");
        step(1);
        assertEquals(
                List.of("0 minion play jab", "0 minion stop jab ENTITY_REMOVED"),
                trace.take().subList(4, 6));
    }

    @Test
    void throwingListenersHarmNobodyElse() {
        traced.close();
        onPlay(event -> {
            throw new NoClassDefFoundError("gone");
        });
        onPlay(event -> batch.step());
        owner.addListener(trace);
        owner.play(boss, "slam");
        step(1);
        expect("0 boss play slam");
        assertEquals(NoClassDefFoundError.class, failures.remove(0).getClass());
        assertEquals(CuelineException.Code.BUSY, ((CuelineException) failures.remove(0)).code());
    }

    @Test
    @Timeout(60)
    void anEndlessReplayIsCutOffAndLosesNothing() {
        Subscription replay = onStop(event -> {
            owner.play(boss, "slam").playback().cancel();
            batch.flush(boss);
        });
        owner.play(boss, "slam").playback().cancel();
        step(1);
        assertEquals(CuelineException.Code.LIMIT, ((CuelineException) failures.remove(0)).code());
        replay.close();
        trace.take();
        step(1);
        expect("1 boss play slam", "1 boss stop slam CANCELLED");
    }

    @Test
    void aFullBufferDropsNothingEvenWithMoreStringsThanTheCacheHolds() {
        int count = 35_000;
        List<String> expected = new ArrayList<>();
        for (int index = 0; index < count; index++) {
            Actor actor = engine.spawn(index);
            batch.add(actor);
            owner.play(actor, "slam", PlayOptions.DEFAULT.withChannel("c" + index));
            expected.add(index + " c" + index);
        }
        List<String> heard = new ArrayList<>();
        onPlay(event -> heard.add(event.actor().attachment() + " " + event.channel()));
        step(1);
        assertEquals(expected, heard);
        assertEquals(count + 1, batch.size());
    }

    @Test
    void eventsOfAnActorThatLeftGoToItsNextOwnerInOrder() {
        Subscription teleport = onKeyframe(event -> away.add(boss));
        onKeyframe(event -> trace.note(boss, "last listener"));
        owner.play(boss, "jab");
        step(1);
        expect("0 boss play jab", "0 boss keyframe first");
        teleport.close();
        batch.clear();
        step(1);
        expect();
        away.clear();
        engine.newBatch().step();
        expect("2 boss last listener", "2 boss run heal amount=1", "2 boss keyframe second", "2 boss last listener");
    }

    @Test
    void heldEventsAreWithdrawnByACancelAndHandedOverByARemoval() {
        away.add(boss);
        Playback jab = owner.play(boss, "jab").playback();
        step(1);
        jab.cancel();
        batch.flush(boss);
        expect();
        batch.remove(boss);
        expect("1 boss play jab", "1 boss stop jab CANCELLED");
    }

    @Test
    void anActorWithTooManyHeldEventsWaitsUntilTheyAreDelivered() {
        owner.register(Definition.builder("hum")
                .durationTicks(1)
                .loopMode(LoopMode.LOOP)
                .keyframe(0, "beat")
                .build());
        Actor minion = engine.spawn("minion");
        batch.add(minion);
        away.add(boss);
        owner.play(boss, "hum");
        owner.play(minion, "hum");
        step(2 * EventOrder.MAX_HELD_PER_ACTOR);
        assertEquals(1 + 2 * EventOrder.MAX_HELD_PER_ACTOR, trace.take().size());
        owner.play(boss, "slam", PlayOptions.DEFAULT.withChannel("arms"));
        batch.flush(boss);
        away.clear();
        engine.newBatch().step();
        assertEquals(EventOrder.MAX_HELD_PER_ACTOR, trace.take().size());
        step(1);
        expect("2048 boss play slam", "2048 boss keyframe beat", "2048 minion keyframe beat");
    }

    @Test
    void aRefilledBatchStepsExactlyTheActorsThatItNowHas() {
        Actor[] crowd = IntStream.range(0, 200).mapToObj(engine::spawn).toArray(Actor[]::new);
        Stream.of(crowd).forEach(actor -> owner.play(actor, "slam"));
        List<Actor> heard = new ArrayList<>();
        onPlay(event -> heard.add(event.actor()));
        for (int[] range : new int[][] {{0, 200}, {0, 200}, {0, 3}, {0, 100}, {1, 101}, {0, 0}, {50, 200}}) {
            Actor[] chosen = Arrays.copyOfRange(crowd, range[0], range[1]);
            batch.clear();
            batch.add(boss);
            assertEquals(1, batch.addAll(chosen));
            step(1);
            assertEquals(List.of(chosen), heard);
            heard.clear();
            Stream.of(chosen).forEach(actor -> owner.play(actor, "slam"));
        }
        try (Engine other = Engine.create()) {
            assertThrows(CuelineException.class, () -> batch.addAll(other.spawn("stranger")));
        }
    }

    @Test
    void aSteadyStepAllocatesNothing() {
        owner.register(Definition.builder("hum")
                .durationTicks(1)
                .loopMode(LoopMode.LOOP)
                .keyframe(0, "beat")
                .build());
        traced.close();
        onKeyframe(event -> requireNonNull(event.playback()));
        for (int play = 0; play < 200; play++) {
            owner.play(boss, "hum");
        }
        step(10);
        ThreadMXBean threads = (ThreadMXBean) ManagementFactory.getThreadMXBean();
        int steps = 2000;
        long bytesBefore = threads.getCurrentThreadAllocatedBytes();
        step(steps);
        long bytes = threads.getCurrentThreadAllocatedBytes() - bytesBefore;
        assertEquals(0, bytes / steps, "bytes per step");
    }

    @Test
    void aRemovedActorIsLetGo() {
        Actor first = engine.spawn("first");
        batch.remove(first);
        assertEquals(first.tag, engine.spawn("second").tag);
        assertEquals(2, engine.actorCount());
    }
}
