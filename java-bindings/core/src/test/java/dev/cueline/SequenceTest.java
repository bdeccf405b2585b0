package dev.cueline;

import static java.util.Objects.requireNonNull;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertSame;
import static org.junit.jupiter.api.Assertions.assertThrows;
import static org.junit.jupiter.api.Assertions.assertTrue;

import dev.cueline.CuelineException.Code;
import java.util.ArrayList;
import java.util.List;
import java.util.OptionalDouble;
import org.junit.jupiter.api.Test;

/** Starting part of the way in, seeking, queues, followers, and keyframes that repeat or run Molang. */
final class SequenceTest extends EngineFixture {
    private Playback play(String animation) {
        return owner.play(boss, animation).playback();
    }

    private void define(String id, int durationTicks) {
        owner.register(Definition.builder(id).durationTicks(durationTicks).build());
    }

    @Test
    void aPlayStartsWhereItIsAskedTo() {
        onPlay(event -> trace.note(event.actor(), "from " + event.positionTicks()));
        owner.play(boss, "slam", PlayOptions.DEFAULT.withFromTicks(10));
        step(21);
        expect("0 boss play slam", "0 boss from 10.0", "2 boss keyframe impact", "20 boss stop slam FINISHED");
        refused(Code.INVALID, () -> owner.play(boss, "slam", PlayOptions.DEFAULT.withFromTicks(Double.NaN)));
    }

    @Test
    void aSeekFiresWhatIsExactlyThereAndNothingThatItPasses() {
        Playback slam = play("slam");
        step(3);
        assertEquals(OptionalDouble.of(2), slam.positionTicks());
        assertTrue(slam.seek(20));
        step(2);
        assertEquals(OptionalDouble.of(21), slam.positionTicks());
        assertTrue(slam.seek(12));
        step(1);
        assertTrue(slam.seek(500));
        step(1);
        expect(
                "0 boss play slam",
                "3 boss change slam at 20.0 x1.0",
                "5 boss change slam at 12.0 x1.0",
                "5 boss keyframe impact",
                "6 boss change slam at 30.0 x1.0",
                "6 boss stop slam FINISHED");
        assertFalse(slam.seek(0));
        assertEquals(OptionalDouble.empty(), slam.positionTicks());
    }

    @Test
    void aPauseAResumeAndASpeedAreEachReported() {
        Playback slam = play("slam");
        step(3);
        slam.pause();
        step(4);
        assertTrue(slam.isPaused());
        slam.setSpeed(0.5);
        slam.resume();
        assertFalse(slam.isPaused());
        step(1);
        expect(
                "0 boss play slam",
                "3 boss change slam at 2.0 x1.0 paused",
                "7 boss change slam at 2.0 x0.5 paused",
                "7 boss change slam at 2.0 x0.5");
        refused(Code.INVALID, () -> slam.seek(-1));
    }

    @Test
    void aHandleStillAnswersOnceItsEngineIsClosed() {
        Playback slam = play("slam");
        slam.pause();
        engine.close();
        assertFalse(slam.seek(3) || slam.isPaused() || slam.positionTicks().isPresent());
    }

    @Test
    void aQueuedPlaybackStartsInTheStepWhereItsLeaderFinishes() {
        define("hook", 4);
        List<Playback> started = new ArrayList<>();
        onPlay(event -> started.add(event.playback()));
        Playback first = owner.queue(boss, "hook");
        Playback second = owner.queue(boss, "slam", PlayOptions.DEFAULT.withSpeed(2));
        assertEquals(PlaybackState.PLAYING, second.state());
        assertEquals(OptionalDouble.empty(), second.positionTicks());
        assertEquals(
                List.of(second.id()),
                boss.queued().stream().map(Playing::playbackId).toList());
        step(11);
        expect(
                "0 boss play hook",
                "0 boss queued slam",
                "4 boss stop hook FINISHED",
                "4 boss play slam",
                "10 boss keyframe impact");
        assertEquals(List.of(first, second), started);
        assertEquals(List.of(), boss.queued());
    }

    @Test
    void whatWaitsIsDroppedWhenItIsCancelledOrItsLeaderIs() {
        define("hook", 4);
        Playback slam = play("slam");
        Playback jab = owner.queue(boss, "jab");
        Playback hook = owner.queue(boss, "hook");
        step(1);
        trace.take();
        assertTrue(jab.cancel());
        step(1);
        slam.cancel();
        step(40);
        expect("1 boss dropped jab", "2 boss stop slam CANCELLED", "2 boss dropped hook");
        assertEquals(List.of(PlaybackState.CANCELLED, PlaybackState.CANCELLED), List.of(jab.state(), hook.state()));
    }

    @Test
    void aStopSaysWhetherItCutsItsPlaybackShort() {
        onStop(event -> trace.note(event.actor(), event.reason() + " " + event.isCutShort()));
        play("jab");
        step(6);
        play("slam").cancel();
        step(1);
        expectAmongOthers("5 boss FINISHED false", "6 boss CANCELLED true");
    }

    @Test
    void aFullQueueRefusesOneMore() {
        play("slam");
        for (int waiting = 0; waiting < 64; waiting++) {
            owner.queue(boss, "jab");
        }
        refused(Code.LIMIT, () -> owner.queue(boss, "jab"));
        assertEquals(64, boss.queued().size());
    }

    @Test
    void aFollowerNamesItsLeaderAndKeepsOneHandle() {
        owner.register(Definition.builder("lift").durationTicks(2).then("slam").build());
        List<Integer> leaders = new ArrayList<>();
        List<Playback> handles = new ArrayList<>();
        owner.addListener(new Listener() {
            @Override
            public void onQueued(QueuedEvent event) {
                leaders.add(event.leaderId());
                handles.add(event.playback());
            }
        });
        onKeyframe(event -> handles.add(event.playback()));
        Playback lift = play("lift");
        step(33);
        expect(
                "0 boss play lift",
                "0 boss queued slam",
                "2 boss stop lift FINISHED",
                "2 boss play slam",
                "14 boss keyframe impact",
                "32 boss stop slam FINISHED");
        assertEquals(List.of(lift.id()), leaders);
        assertSame(handles.get(0), handles.get(1));
        assertEquals(PlaybackState.FINISHED, requireNonNull(handles.get(0)).state());
    }

    @Test
    void aLoopPlaysItsIntroOnce() {
        owner.register(Definition.builder("breath")
                .durationTicks(6)
                .loopMode(LoopMode.LOOP)
                .loopFromTicks(2)
                .keyframe(1, "inhale")
                .keyframe(3, "flame")
                .build());
        play("breath");
        step(12);
        expect(
                "0 boss play breath",
                "1 boss keyframe inhale",
                "3 boss keyframe flame",
                "7 boss keyframe flame",
                "11 boss keyframe flame");
    }

    @Test
    void aKeyframeRepeatsAndItsMolangRunsBeforeEachEvent() {
        owner.register(Definition.builder("burn")
                .durationTicks(9)
                .keyframe(1, "spark")
                .molang("v.sparks += 1;")
                .repeatEvery(2, 3)
                .keyframe(5, "smoke")
                .repeatEvery(4)
                .build());
        List<Value> sparks = new ArrayList<>();
        onKeyframe(event -> sparks.add(boss.variable("sparks")));
        play("burn");
        step(10);
        expect(
                "0 boss play burn",
                "1 boss keyframe spark",
                "3 boss keyframe spark",
                "5 boss keyframe smoke",
                "9 boss keyframe smoke",
                "9 boss stop burn FINISHED");
        assertEquals(List.of(Value.of(1), Value.of(2), Value.of(2), Value.of(2)), sparks);
    }

    @Test
    void thePartsOfAKeyframeNeedOne() {
        assertThrows(IllegalStateException.class, () -> Definition.builder("a").repeatEvery(2));
        assertThrows(IllegalStateException.class, () -> Definition.builder("a").molang("v.a = 1;"));
    }
}
