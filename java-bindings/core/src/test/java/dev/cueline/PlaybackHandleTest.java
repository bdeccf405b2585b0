package dev.cueline;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertNotNull;
import static org.junit.jupiter.api.Assertions.assertNotSame;

import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.Semaphore;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;

/** An event finds the very handle that its play returned, whichever thread played. */
@Timeout(value = 120, threadMode = Timeout.ThreadMode.SEPARATE_THREAD)
final class PlaybackHandleTest extends EngineFixture {
    private static final int PLAYS_PER_THREAD = 20_000;

    @Test
    void thousandsOfPlaysBeforeAStepEachFindTheirHandleAndAreThenForgotten() {
        List<Playback> returned = new ArrayList<>();
        List<Playback> stopped = new ArrayList<>();
        onStop(event -> stopped.add(event.playback()));
        for (int play = 0; play < 2048; play++) {
            returned.add(owner.play(boss, "slam").playback());
        }
        step(31);
        assertEquals(returned, stopped);
        returned.forEach(playback -> assertNotSame(playback, boss.playback(playback.id())));
    }

    @Test
    void aKeyframeKeepsItsHandleWhileAnotherThreadClosesTheEngine() {
        Playback slam = owner.play(boss, "slam").playback();
        List<Playback> heard = new ArrayList<>();
        onKeyframe(event -> {
            CompletableFuture.runAsync(engine::close).join();
            refused(CuelineException.Code.CLOSED, () -> owner.play(boss, "slam"));
            heard.add(event.playback());
        });
        step(13);
        assertEquals(List.of(slam), heard);
    }

    @Test
    void threadsThatPlayOnOneActorLoseNoHandle() {
        traced.close();
        Set<Playback> returned = ConcurrentHashMap.newKeySet();
        Set<Playback> stopped = ConcurrentHashMap.newKeySet();
        Semaphore outboxRoom = new Semaphore(100);
        onPlay(event -> assertNotNull(event.playback()));
        onStop(event -> {
            stopped.add(event.playback());
            outboxRoom.release();
        });
        Runnable player = () -> {
            for (int play = 0; play < PLAYS_PER_THREAD; play++) {
                outboxRoom.acquireUninterruptibly();
                returned.add(owner.play(boss, "slam").playback());
            }
        };
        CompletableFuture<Void> players = CompletableFuture.allOf(
                CompletableFuture.runAsync(player, task -> new Thread(task).start()),
                CompletableFuture.runAsync(player, task -> new Thread(task).start()));
        while (!players.isDone() && failures.isEmpty()) {
            step(1);
        }
        batch.remove(boss);
        assertEquals(2 * PLAYS_PER_THREAD, returned.size());
        assertEquals(returned, stopped);
    }
}
