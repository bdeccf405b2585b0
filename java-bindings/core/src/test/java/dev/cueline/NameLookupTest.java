package dev.cueline;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.CountDownLatch;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.Phaser;
import org.junit.jupiter.api.Test;

/** A name means what the registry says now, however often it has been played before. */
final class NameLookupTest extends EngineFixture {
    private void assertPlays(double durationTicks, Owner caller, Actor actor, String name) {
        for (int play = 0; play < 2; play++) {
            Playback playback = caller.play(actor, name).playback();
            assertEquals(durationTicks, actor.playing().get(0).animation().durationTicks());
            assertTrue(playback.cancel());
        }
    }

    private static Definition bow(int durationTicks) {
        return Definition.builder("bow").durationTicks(durationTicks).build();
    }

    @Test
    void aNameFollowsEveryChangeOfTheRegistry() {
        refused(CuelineException.Code.NOT_FOUND, () -> owner.play(boss, "bow"));
        load("a.yml", "animations: {bow: {duration: 1}}");
        assertPlays(1, owner, boss, "bow");
        load("a.yml", "animations: {bow: {duration: 2}}");
        assertPlays(2, owner, boss, "bow");
        Registration registration = owner.register(bow(3));
        assertPlays(3, owner, boss, "bow");
        registration.close();
        assertPlays(2, owner, boss, "bow");
        owner.unload(Path.of("a.yml"));
        refused(CuelineException.Code.NOT_FOUND, () -> owner.play(boss, "bow"));
    }

    @Test
    void eachOwnerHasItsOwnMeaningUntilItIsRevoked() {
        Owner other = engine.createOwner("other");
        other.register(bow(1));
        assertPlays(1, owner, boss, "bow");
        owner.register(bow(2));
        assertPlays(1, other, boss, "bow");
        assertPlays(2, owner, boss, "bow");
        other.close();
        refused(CuelineException.Code.OWNER_REVOKED, () -> other.play(boss, "bow"));
    }

    @Test
    void aBareClipIsThatOfEachActorsOwnModel() {
        load("wolf.animation.json", "{\"animations\": {\"bite\": {\"animation_length\": 1}}}");
        load("bear.animation.json", "{\"animations\": {\"bite\": {\"animation_length\": 2}}}");
        Actor bear = engine.spawn("bear");
        owner.setModel(boss, "wolf");
        owner.setModel(bear, "bear");
        assertPlays(20, owner, boss, "bite");
        assertPlays(40, owner, bear, "bite");
    }

    @Test
    void aRepeatedPlayIsStillRejectedRefusedAndRecorded() {
        assertPlays(5, owner, boss, "jab");
        Playback slam = owner.play(boss, "slam").playback();
        assertEquals(
                Optional.of(Rejection.LOWER_PRIORITY), owner.play(boss, "jab").rejection());
        slam.cancel();

        boss.startRecording(10);
        owner.play(boss, "jab");
        step(1);
        assertTrue(boss.finishRecording(Path.of(".")).scenario().contains("play: jab"));

        batch.remove(boss);
        refused(CuelineException.Code.ACTOR_REMOVED, () -> owner.play(boss, "jab"));
    }

    @Test
    void anOverlongNameIsRefused() {
        refused(CuelineException.Code.LIMIT, () -> owner.play(boss, "x".repeat(65_532)));
    }

    @Test
    void aRevocationMissesNoPlayOnAnotherThread() throws InterruptedException {
        for (int round = 0; round < 300; round++) {
            Owner leaving = engine.createOwner("leaving");
            CountDownLatch isPlaying = new CountDownLatch(3);
            CompletableFuture<Void> player = CompletableFuture.runAsync(() -> playUntilRevoked(leaving, isPlaying));
            isPlaying.await();
            leaving.close();
            player.join();
            assertEquals(List.of(), boss.playing());
            step(1);
        }
    }

    @Test
    void manyThreadsAllPlayAndLeaveNothingBehind() {
        int handlesBefore = Native.openHandles();
        ExecutorService threads = Executors.newFixedThreadPool(100);
        Phaser start = new Phaser(100);
        List<CompletableFuture<Void>> players = new ArrayList<>();
        for (int number = 0; number < 100; number++) {
            Actor actor = engine.spawn(number);
            Runnable player = () -> {
                start.arriveAndAwaitAdvance();
                for (int round = 0; round < 400; round++) {
                    assertPlays(30, owner, actor, "slam");
                }
            };
            players.add(CompletableFuture.runAsync(player, threads));
        }
        threads.shutdown();
        players.forEach(CompletableFuture::join);
        assertEquals(handlesBefore, Native.openHandles());
    }

    private void playUntilRevoked(Owner leaving, CountDownLatch isPlaying) {
        while (true) {
            try {
                leaving.play(boss, "slam");
                isPlaying.countDown();
            } catch (CuelineException refusal) {
                if (refusal.code() != CuelineException.Code.LIMIT) {
                    assertFalse(leaving.isActive());
                    return;
                }
            }
        }
    }
}
