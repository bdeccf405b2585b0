package dev.cueline;

import static java.util.Objects.requireNonNull;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.util.ArrayList;
import java.util.List;
import java.util.Queue;
import java.util.Set;
import java.util.concurrent.ConcurrentLinkedQueue;
import java.util.concurrent.CountDownLatch;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.Future;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.api.function.Executable;

final class LifecycleTest extends EngineFixture {
    @Test
    void aRevokedOwnerHearsOnlyTheStopsOfActorsOwnedHere() {
        Owner plugin = engine.createOwner("plugin");
        Trace own = new Trace();
        Subscription subscription = plugin.addListener(own);
        Registration registration =
                plugin.register(Definition.builder("bow").durationTicks(9).build());
        Actor far = engine.spawn("far");
        batch.add(far);
        plugin.play(boss, "bow");
        plugin.play(far, "bow");
        step(1);
        own.take();
        trace.take();
        batch.revoke(plugin, boss::equals);
        step(1);
        assertEquals(List.of("0 boss stop bow OWNER_REVOKED"), own.take());
        expect("1 boss stop bow OWNER_REVOKED", "1 far stop bow OWNER_REVOKED");
        assertFalse(plugin.isActive() || subscription.isActive() || registration.isActive());
        refused(CuelineException.Code.OWNER_REVOKED, () -> plugin.play(boss, "slam"));
        refused(CuelineException.Code.OWNER_REVOKED, () -> plugin.addListener(own));
    }

    @Test
    void closingAnOwnerInAListenerSilencesItAtOnce() {
        onPlay(event -> owner.close());
        owner.play(boss, "jab");
        step(2);
        expect("0 boss play jab");
    }

    @Test
    void closingHandsOverTheLastEvents() {
        Playback slam = owner.play(boss, "slam").playback();
        engine.close();
        expect("0 boss play slam", "0 boss stop slam ENTITY_REMOVED");
        assertEquals(PlaybackState.CANCELLED, slam.state());
        assertTrue(boss.isRemoved());
        assertFalse(batch.remove(boss));
        for (Executable call : List.<Executable>of(
                batch::step,
                engine::newBatch,
                boss::playing,
                () -> engine.spawn("late"),
                () -> owner.play(boss, "slam"))) {
            refused(CuelineException.Code.CLOSED, call);
        }
    }

    @Test
    void closingInAListenerKeepsEachPlayBeforeItsStop() {
        Actor minion = engine.spawn("minion");
        batch.add(minion);
        onPlay(event -> engine.close());
        owner.play(boss, "jab");
        owner.play(minion, "jab");
        step(1);
        expect(
                "0 boss play jab",
                "0 minion play jab",
                "0 boss stop jab ENTITY_REMOVED",
                "0 minion stop jab ENTITY_REMOVED");
    }

    @Test
    @Timeout(120)
    void everyPlayGetsOneStopWhenCallsRaceWithClose() throws Exception {
        ExecutorService threads = Executors.newFixedThreadPool(3);
        try {
            for (int round = 0; round < 40; round++) {
                raceWithClose(threads);
            }
        } finally {
            threads.shutdownNow();
        }
    }

    private void raceWithClose(ExecutorService threads) throws Exception {
        Engine racing = Engine.create();
        Owner plugin = racing.createOwner("plugin");
        plugin.register(
                Definition.builder("tap").durationTicks(2).keyframe(1, "hit").build());
        Queue<Playback> started = new ConcurrentLinkedQueue<>();
        Queue<Playback> stopped = new ConcurrentLinkedQueue<>();
        plugin.addListener(new Listener() {
            @Override
            public void onStop(StopEvent event) {
                stopped.add(requireNonNull(event.playback()));
            }
        });
        List<Actor> actors = List.of(racing.spawn(0), racing.spawn(1), racing.spawn(2));
        CountDownLatch busy = new CountDownLatch(60);
        List<Future<?>> workers = new ArrayList<>();
        for (int index = 0; index < actors.size(); index++) {
            Batch own = racing.newBatch();
            own.add(actors.get(index));
            Actor neighbour = actors.get((index + 1) % actors.size());
            workers.add(threads.submit(() -> {
                while (!racing.isClosed()) {
                    try {
                        Actor passing = racing.spawn("passing");
                        started.add(plugin.play(passing, "tap").playback());
                        started.add(plugin.play(neighbour, "tap").playback());
                        own.step();
                        own.remove(passing);
                    } catch (CuelineException failure) {
                        // A neighbour whose thread is not being run takes only so many calls.
                        boolean isNeighbourFull = failure.code() == CuelineException.Code.LIMIT;
                        assertTrue(racing.isClosed() || isNeighbourFull, failure.toString());
                    }
                    busy.countDown();
                }
            }));
        }
        busy.await();
        racing.close();
        for (Future<?> worker : workers) {
            worker.get();
        }
        assertEquals(started.size(), stopped.size());
        assertEquals(Set.copyOf(started), Set.copyOf(stopped));
        assertTrue(started.stream().noneMatch(playback -> playback.state() == PlaybackState.PLAYING));
    }
}
