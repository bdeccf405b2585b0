package dev.cueline;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertNotNull;
import static org.junit.jupiter.api.Assertions.assertNull;
import static org.junit.jupiter.api.Assertions.assertSame;

import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.FutureTask;
import java.util.concurrent.Semaphore;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;

/** An event finds the very handle that its play returned, whichever thread played. */
@Timeout(value = 120, threadMode = Timeout.ThreadMode.SEPARATE_THREAD)
final class HandleListTest extends Scene {
    private static final int PLAYS_PER_THREAD = 20_000;

    @Test
    void anEventWaitsForThePlayThatIsStillUnderWay() throws Exception {
        Playback underWay = new Playback(boss);
        boss.playbacks.add(underWay);
        FutureTask<Playback> found = new FutureTask<>(() -> boss.playbacks.find(7));
        Thread reader = new Thread(found);
        reader.start();
        while (reader.getState() != Thread.State.TIMED_WAITING && !found.isDone()) {
            Thread.onSpinWait();
        }
        underWay.begin(7);
        assertSame(underWay, found.get());
    }

    @Test
    void aRefusedPlayKeepsNobodyWaitingAndLeavesTheList() {
        Playback slam = owner.play(boss, "slam").playback();
        for (int round = 0; round < 3; round++) {
            owner.play(boss, "jab");
            refused(CuelineException.Code.NOT_FOUND, () -> owner.play(boss, "missing"));
        }
        assertNull(boss.playbacks.find(99));
        assertSame(slam, owner.play(boss, "slam").playback().older);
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
