package dev.cueline;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.atomic.AtomicBoolean;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;

/** An actor's events are heard in order and by one thread at a time, whichever batches take them from the engine. */
@Timeout(value = 120, threadMode = Timeout.ThreadMode.SEPARATE_THREAD)
final class EventOrderTest extends EngineFixture {
    private final Actor minion = engine.spawn("minion");
    private final Batch second = engine.newBatch();

    private static void onAnotherThread(Runnable call) {
        CompletableFuture.runAsync(call, task -> new Thread(task).start()).join();
    }

    /** Runs {@code call} in the first play that is delivered, before the trace hears that play. */
    private void inTheFirstPlay(Runnable call) {
        AtomicBoolean isFirst = new AtomicBoolean(true);
        traced.close();
        onPlay(event -> {
            if (isFirst.getAndSet(false)) {
                call.run();
            }
        });
        owner.addListener(trace);
    }

    /** Steps both actors, and runs {@code call} while the minion's play is still unread. */
    private void whileTheMinionsPlayIsUnread(Owner player, Runnable call) {
        batch.add(minion);
        owner.play(boss, "slam");
        player.play(minion, "slam");
        inTheFirstPlay(call);
        step(1);
    }

    private Set<Thread> listeningThreads() {
        Set<Thread> threads = ConcurrentHashMap.newKeySet();
        onPlay(event -> threads.add(Thread.currentThread()));
        onStop(event -> threads.add(Thread.currentThread()));
        return threads;
    }

    private void holdTheMinionsPlay() {
        away.add(minion);
        owner.play(minion, "slam");
        batch.flush(minion);
        expect();
    }

    @Test
    void aRemovalOnAnotherThreadFollowsUnreadEvents() {
        whileTheMinionsPlayIsUnread(owner, () -> {
            away.add(minion);
            onAnotherThread(() -> assertTrue(second.remove(minion)));
            engine.spawn("newcomer");
        });
        expect("0 boss play slam", "0 minion play slam", "0 minion stop slam ENTITY_REMOVED");
        assertEquals(minion.tag, engine.spawn("heir").tag);
    }

    @Test
    void aRemovalThroughASecondBatchFollowsUnreadEvents() {
        List<Playback> handles = new ArrayList<>();
        onPlay(event -> handles.add(event.playback()));
        whileTheMinionsPlayIsUnread(owner, () -> second.remove(minion));
        expect("0 boss play slam", "0 minion play slam", "0 minion stop slam ENTITY_REMOVED");
        assertEquals(minion, handles.get(1).actor());
    }

    @Test
    void aRemovalFollowsTheEventThatIsBeingHeard() {
        whileTheMinionsPlayIsUnread(owner, () -> onAnotherThread(() -> second.remove(boss)));
        expect("0 boss play slam", "0 minion play slam", "0 boss stop slam ENTITY_REMOVED");
    }

    @Test
    void aRemovalIsHeardAtOnceIfTheActorsEarlierEventsHaveBeen() {
        onPlay(event -> {
            if (event.actor().equals(minion)) {
                second.remove(boss);
                trace.note(boss, "removed");
            }
        });
        batch.add(minion);
        owner.play(boss, "slam");
        owner.play(minion, "slam");
        step(1);
        expect("0 boss play slam", "0 minion play slam", "0 boss stop slam ENTITY_REMOVED", "0 boss removed");
    }

    @Test
    void aFlushThroughASecondBatchKeepsItsPlaceBetweenThoseOfTheFirst() {
        whileTheMinionsPlayIsUnread(owner, () -> {
            owner.stopAll(minion);
            second.flush(minion);
            owner.play(minion, "jab");
            batch.flush(minion);
        });
        expect("0 boss play slam", "0 minion play slam", "0 minion stop slam CANCELLED", "0 minion play jab");
    }

    @Test
    void unreadEventsThatAreThenHeldStayAheadOfALaterFlush() {
        whileTheMinionsPlayIsUnread(owner, () -> {
            owner.play(minion, "slam");
            batch.flush(minion);
            owner.stopAll(minion);
            second.flush(minion);
            away.add(minion);
        });
        expect("0 boss play slam");
        away.clear();
        second.step();
        expect(
                "1 minion play slam",
                "1 minion stop slam REPLACED",
                "1 minion play slam",
                "1 minion stop slam CANCELLED");
    }

    @Test
    void aRevocationThroughASecondBatchFollowsUnreadEvents() {
        Owner plugin = engine.createOwner("plugin");
        whileTheMinionsPlayIsUnread(plugin, () -> onAnotherThread(() -> second.revoke(plugin, minion::equals)));
        expect("0 boss play slam", "0 minion play slam", "0 minion stop slam OWNER_REVOKED");
    }

    @Test
    void aCloseOnAnotherThreadFollowsUnreadEvents() {
        whileTheMinionsPlayIsUnread(owner, () -> onAnotherThread(engine::close));
        expect(
                "0 boss play slam",
                "0 minion play slam",
                "0 boss stop slam ENTITY_REMOVED",
                "0 minion stop slam ENTITY_REMOVED");
    }

    @Test
    void aStepOfASecondBatchFollowsUnreadEvents() {
        second.add(minion);
        owner.play(minion, "jab");
        inTheFirstPlay(() -> onAnotherThread(second::step));
        batch.flush(minion);
        expect(
                "0 minion play jab",
                "0 minion keyframe first",
                "0 minion run heal amount=1",
                "0 minion keyframe second");
    }

    @Test
    void aStepOnAnotherThreadLeavesHeldEventsToTheRemovalThatIsDeliveringThem() {
        Set<Thread> threads = listeningThreads();
        inTheFirstPlay(() -> onAnotherThread(second::step));
        holdTheMinionsPlay();
        batch.remove(minion);
        expect("0 minion play slam", "0 minion stop slam ENTITY_REMOVED");
        assertEquals(Set.of(Thread.currentThread()), threads);
    }

    @Test
    void aStepOnAnotherThreadLeavesHeldEventsToTheRemovalThatHasYetToDeliverThem() {
        Set<Thread> threads = listeningThreads();
        inTheFirstPlay(() -> {
            batch.remove(minion);
            onAnotherThread(second::step);
        });
        holdTheMinionsPlay();
        owner.play(boss, "slam");
        step(1);
        expect("0 boss play slam", "0 minion play slam", "0 minion stop slam ENTITY_REMOVED");
        assertEquals(Set.of(Thread.currentThread()), threads);
    }

    @Test
    void aRemovalOnAnotherThreadFollowsTheHeldEventThatIsBeingHeard() {
        inTheFirstPlay(() -> onAnotherThread(() -> second.remove(minion)));
        holdTheMinionsPlay();
        away.clear();
        step(1);
        expect("0 minion play slam", "0 minion stop slam ENTITY_REMOVED");
    }
}
