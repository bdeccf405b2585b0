package dev.cueline;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertThrows;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import org.junit.jupiter.api.Test;

final class PlaybackTest extends EngineFixture {
    @Test
    void finishesAtItsDurationAndKeepsThatStateForEver() {
        Playback slam = owner.play(boss, " SLAM ").playback();
        step(30);
        assertEquals(PlaybackState.PLAYING, slam.state());
        step(1);
        expect("0 boss play slam", "12 boss keyframe impact", "30 boss stop slam FINISHED");
        for (int count = 0; count < 100; count++) {
            owner.play(boss, "jab");
        }
        engine.close();
        assertFalse(slam.cancel() || slam.pause() || slam.resume() || slam.setSpeed(2));
        assertEquals(PlaybackState.FINISHED, slam.state());
    }

    @Test
    void aPreemptingPlaybackStillTakesPartInArbitration() {
        owner.register(Definition.builder("shy")
                .durationTicks(5)
                .priority(Priority.ACTION)
                .conflictPolicy(ConflictPolicy.REJECT)
                .build());
        Playback jab = owner.play(boss, "jab").playback();
        assertTrue(owner.play(boss, "slam").isStarted());
        assertEquals(PlaybackState.CANCELLED, jab.state());
        assertEquals(
                Optional.of(Rejection.LOWER_PRIORITY), owner.play(boss, "jab").rejection());
        PlayResult shy = owner.play(boss, "shy");
        assertEquals(Optional.of(Rejection.CONFLICT), shy.rejection());
        assertThrows(IllegalStateException.class, shy::playback);
        assertEquals(0, owner.stop(boss, "jab"));
        assertEquals(1, owner.stop(boss, "slam"));
        step(1);
        expect("0 boss play jab", "0 boss stop jab PREEMPTED", "0 boss play slam", "0 boss stop slam CANCELLED");
    }

    @Test
    void aStopStillHasItsHandleAfterAListenerHasPlayed() {
        Playback jab = owner.play(boss, "jab").playback();
        List<Boolean> hasItsHandle = new ArrayList<>();
        Subscription replaying = onStop(stop -> owner.play(boss, "slam"));
        Subscription asking = onStop(stop -> hasItsHandle.add(jab.equals(stop.playback())));
        step(7);
        replaying.close();
        asking.close();
        assertEquals(List.of(true), hasItsHandle);
    }

    @Test
    void aLoopsPeriodIsItsDuration() {
        owner.register(Definition.builder("beat")
                .durationTicks(4)
                .loopMode(LoopMode.LOOP)
                .keyframe(4, "end")
                .build());
        owner.play(boss, "beat");
        step(9);
        expect("0 boss play beat", "4 boss keyframe end", "8 boss keyframe end");
    }

    @Test
    void optionsReachTheEventAndTheQuery() {
        List<Object> heard = new ArrayList<>();
        onPlay(event -> heard.addAll(Arrays.asList(
                event.playback(),
                event.playbackId(),
                event.channel(),
                event.layer(),
                event.blendTicks(),
                event.weight(),
                event.speed(),
                event.positionTicks(),
                event.loopMode())));
        PlayOptions options = PlayOptions.DEFAULT
                .withChannel("arms")
                .withSpeed(2)
                .withBlendTicks(8)
                .withLoopMode(LoopMode.PING_PONG)
                .withKeepTicks(20);
        Playback slam = owner.play(boss, "slam", options).playback();
        step(17);
        assertEquals(Arrays.asList(slam, slam.id(), "arms", null, 8f, 1f, 2.0, 0f, LoopMode.PING_PONG), heard);
        Playing now = boss.playing().get(0);
        assertEquals(
                List.of(
                        slam.id(),
                        owner.animation("slam"),
                        Optional.of("arms"),
                        Optional.empty(),
                        28.0,
                        2.0,
                        1f,
                        1f,
                        LoopMode.PING_PONG,
                        true,
                        false),
                List.of(
                        now.playbackId(),
                        now.animation(),
                        now.channel(),
                        now.layer(),
                        now.positionTicks(),
                        now.speed(),
                        now.weight(),
                        now.fadeIn(),
                        now.loopMode(),
                        now.isReversed(),
                        now.isPaused()));
        step(4);
        expect("0 boss play slam", "6 boss keyframe impact", "20 boss stop slam FINISHED");
    }

    @Test
    void pausesResumesAndChangesSpeed() {
        Playback slam = owner.play(boss, "slam").playback();
        step(1);
        assertTrue(slam.pause());
        step(10);
        assertTrue(slam.resume() && slam.setSpeed(12));
        step(1);
        assertEquals(1, owner.stopAll(boss));
        batch.flush(boss);
        expect(
                "0 boss play slam",
                "1 boss change slam at 0.0 x1.0 paused",
                "11 boss change slam at 0.0 x1.0",
                "11 boss change slam at 0.0 x12.0",
                "11 boss keyframe impact",
                "12 boss stop slam CANCELLED");
    }

    @Test
    void aStopIsHeardOnTheSteppingThread() throws InterruptedException {
        List<Object> heard = new ArrayList<>();
        onStop(event -> heard.addAll(Arrays.asList(Thread.currentThread(), event.playback(), event.channel())));
        Playback slam = owner.play(boss, "slam").playback();
        Thread other = new Thread(slam::cancel);
        other.start();
        other.join();
        assertEquals(List.of(), heard);
        step(1);
        assertEquals(List.of(Thread.currentThread(), slam, "main"), heard);
    }

    @Test
    void badRequestsAreRefusedWithTheirCause() {
        assertTrue(refused(CuelineException.Code.NOT_FOUND, () -> owner.play(boss, "slma"))
                .contains("`slam`"));
        refused(
                CuelineException.Code.INVALID,
                () -> owner.play(boss, "slam", PlayOptions.DEFAULT.withSpeed(Double.NaN)));
        refused(CuelineException.Code.INVALID, () -> owner.play(boss, "slam", PlayOptions.DEFAULT.withKeepTicks(-1)));
        refused(CuelineException.Code.INVALID, () -> owner.play(boss, "\uD83D"));
        refused(CuelineException.Code.LIMIT, () -> owner.play(boss, "x".repeat(10_000)));
        refused(CuelineException.Code.INVALID, () -> batch.setFact(1, Fact.named("hurt"), true));
        refused(CuelineException.Code.INVALID, () -> batch.setFact(0, Fact.named("health"), Float.NaN));
        try (Engine other = Engine.create()) {
            refused(CuelineException.Code.INVALID, () -> batch.add(other.spawn("stranger")));
        }
        assertTrue(batch.remove(boss));
        assertFalse(batch.remove(boss));
        refused(CuelineException.Code.ACTOR_REMOVED, () -> owner.play(boss, "slam"));
        step(1);
        expect();
    }

    @Test
    void everyWeightAndSpeedArrivesWhetherOrNotThePlayWasHeld() {
        List<String> heard = new ArrayList<>();
        onPlay(event -> heard.add(event.weight() + " " + event.speed()));
        for (float weight : new float[] {0, 0.5f, 1}) {
            load("a.animation.json", "{\"animations\": {\"b\": {\"loop\": true, \"blend_weight\": " + weight + "}}}");
            for (double speed : new double[] {0, 1, 2}) {
                owner.play(boss, "a/b", PlayOptions.DEFAULT.withSpeed(speed));
                step(1);
                away.add(boss);
                owner.play(boss, "a/b", PlayOptions.DEFAULT.withSpeed(speed));
                step(1);
                away.remove(boss);
                step(1);
                assertEquals(List.of(weight + " " + speed, weight + " " + speed), heard);
                heard.clear();
            }
        }
    }
}
