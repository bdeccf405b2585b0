package dev.cueline;

import static java.util.Objects.requireNonNull;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertNotEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.nio.charset.StandardCharsets;
import java.util.ArrayList;
import java.util.EnumSet;
import java.util.List;
import java.util.Map;
import java.util.Queue;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.ConcurrentLinkedQueue;
import java.util.concurrent.ThreadLocalRandom;
import java.util.concurrent.atomic.AtomicLong;
import java.util.concurrent.atomic.AtomicReference;
import java.util.concurrent.atomic.AtomicReferenceArray;
import java.util.concurrent.locks.LockSupport;
import org.jspecify.annotations.Nullable;
import org.junit.jupiter.api.Test;

/** Actors move between owner threads, in mid-dispatch too, while others call, reload, revoke and close the engine. */
final class StressTest {
    private static final int REGIONS = 3;
    private static final int CALLERS = 3;
    private static final int SEATS = 24;
    /** An operation is a caller's call, or a region's tick. */
    private static final int OPERATIONS_PER_ENGINE = 4000;

    private static final int IN_TRANSIT = -1;
    private static final int DEADLOCK_AFTER_MILLIS = 120_000;
    /** {@code LIMIT} comes when the scheduler keeps a region waiting. */
    private static final Set<CuelineException.Code> EXPECTED_REFUSALS = EnumSet.of(
            CuelineException.Code.CLOSED,
            CuelineException.Code.OWNER_REVOKED,
            CuelineException.Code.ACTOR_REMOVED,
            CuelineException.Code.LIMIT);

    @Test
    void everyPlayHasOneStopOnItsOwnersThread() throws InterruptedException {
        long wanted = Long.getLong("cueline.stress.operations", 40_000);
        long operations = 0;
        long plays = 0;
        long departures = 0;
        while (operations < wanted) {
            World world = new World();
            world.liveAndClose();
            operations += world.operations.get();
            plays += world.heard.size();
            departures += world.departures.get();
        }
        System.out.println(operations + " operations: " + plays + " plays, " + departures + " moves in mid-dispatch");
        assertTrue(plays > 0 && departures > 0);
    }

    private static int roll(int sides) {
        return ThreadLocalRandom.current().nextInt(sides);
    }

    /** An actor's attachment. Only the region that it names changes it. */
    private static final class Whereabouts {
        volatile int region;

        Whereabouts(int region) {
            this.region = region;
        }

        static Whereabouts of(Actor actor) {
            return (Whereabouts) actor.attachment();
        }
    }

    private record Life(Actor actor, int playbackId) {}

    private static final class World implements Host, Listener {
        final AtomicLong operations = new AtomicLong();
        final AtomicLong departures = new AtomicLong();
        final Map<Life, Set<String>> heard = new ConcurrentHashMap<>();

        private final ThreadLocal<Integer> currentRegion = ThreadLocal.withInitial(() -> REGIONS);
        private final ThreadLocal<List<Actor>> leaving = ThreadLocal.withInitial(ArrayList::new);
        private final Queue<Throwable> failures = new ConcurrentLinkedQueue<>();
        private final Queue<Playback> started = new ConcurrentLinkedQueue<>();
        private final Queue<Playback> toCancel = new ConcurrentLinkedQueue<>();
        private final AtomicReferenceArray<Actor> seats = new AtomicReferenceArray<>(SEATS);
        private final Fact moving = Fact.named("is_moving");
        private final Engine engine = Engine.create(this);
        private final Owner owner = engine.createOwner("server");
        private final AtomicReference<Owner> guest = new AtomicReference<>(engine.createOwner("guest"));

        void liveAndClose() throws InterruptedException {
            owner.addListener(this);
            owner.register(Definition.builder("slam")
                    .durationTicks(6)
                    .keyframe(0, "windup")
                    .keyframe(4, "impact")
                    .build());
            reload();
            for (int seat = 0; seat < SEATS; seat++) {
                seats.set(seat, engine.spawn(new Whereabouts(seat % REGIONS)));
            }
            List<Thread> threads = new ArrayList<>();
            for (int index = 0; index < REGIONS + CALLERS; index++) {
                int region = index;
                Batch batch = engine.newBatch();
                threads.add(new Thread(() -> repeat(region, region < REGIONS ? () -> tick(batch) : this::call)));
            }
            for (Thread thread : threads) {
                thread.setDaemon(true);
                thread.setUncaughtExceptionHandler((failed, failure) -> failures.add(failure));
                thread.start();
            }
            for (Thread thread : threads) {
                thread.join(DEADLOCK_AFTER_MILLIS);
                assertFalse(thread.isAlive(), "a deadlock");
            }
            assertEquals(List.of(), failures.stream().limit(5).toList());
            heard.values().forEach(events -> assertTrue(events.containsAll(Set.of("play", "stop")), events::toString));
            for (Playback playback : started) {
                assertTrue(heard.containsKey(new Life(playback.actor(), playback.id())), "a play was never heard");
                assertNotEquals(PlaybackState.PLAYING, playback.state());
            }
        }

        /** Whichever thread comes to the last operation closes the engine, under the feet of the others. */
        private void repeat(int region, Runnable operation) {
            currentRegion.set(region);
            while (!engine.isClosed()) {
                if (operations.incrementAndGet() == OPERATIONS_PER_ENGINE) {
                    engine.close();
                }
                try {
                    operation.run();
                } catch (CuelineException refusal) {
                    assertTrue(EXPECTED_REFUSALS.contains(refusal.code()), refusal::toString);
                }
                if (roll(8) == 0) {
                    // Lets the threads take turns where there are few cores.
                    LockSupport.parkNanos(1);
                }
            }
        }

        private void tick(Batch batch) {
            int chosen = roll(SEATS);
            Actor actor = seats.get(chosen);
            boolean wasHere = owns(actor);
            batch.clear();
            for (int seat = 0; seat < SEATS; seat++) {
                if (owns(seats.get(seat))) {
                    batch.setFact(batch.add(seats.get(seat)), moving, roll(16) == 0);
                }
            }
            batch.step();
            if (wasHere && owns(actor)) {
                switch (roll(8)) {
                    case 0 -> {
                        batch.remove(actor);
                        seats.set(chosen, engine.spawn(new Whereabouts(roll(REGIONS))));
                    }
                    case 1, 2 -> batch.flush(actor);
                    default -> leave(actor);
                }
            }
            leaving.get().forEach(arriving -> Whereabouts.of(arriving).region = roll(REGIONS));
            leaving.get().clear();
        }

        private void leave(Actor actor) {
            Whereabouts.of(actor).region = IN_TRANSIT;
            leaving.get().add(actor);
        }

        private void call() {
            Actor actor = seats.get(roll(SEATS));
            Owner caller = roll(2) == 0 ? owner : requireNonNull(guest.get());
            switch (roll(10)) {
                case 0, 1, 2, 3 -> {
                    PlayOptions options = PlayOptions.DEFAULT.withChannel(roll(2) == 0 ? "main" : "side");
                    Playback playback = caller.play(actor, "slam", options).playback();
                    started.add(playback);
                    toCancel.add(playback);
                }
                case 4, 5, 6 -> {
                    Playback playback = toCancel.poll();
                    if (playback != null) {
                        playback.cancel();
                    }
                }
                case 7 -> caller.stopAll(actor);
                case 8 -> caller.attach(actor, "mob", "ogre");
                default -> upset(actor);
            }
        }

        private void upset(Actor actor) {
            switch (roll(10)) {
                case 0 -> reload();
                case 1 -> guest.getAndSet(engine.createOwner("guest")).close();
                case 2, 3 -> actor.detach();
                default -> actor.reset();
            }
        }

        private void reload() {
            String clip = "{duration: " + (5 + roll(100)) + ", loop: loop}";
            String model = "models: {ogre: {idle: " + clip + ", walk: " + clip + "}}";
            assertFalse(owner.load("ogre.yml", model.getBytes(StandardCharsets.UTF_8))
                    .hasErrors());
        }

        @Override
        public boolean owns(Actor actor) {
            return Whereabouts.of(actor).region == currentRegion.get();
        }

        @Override
        public void onFailure(@Nullable Owner culprit, Throwable failure) {
            failures.add(failure);
        }

        @Override
        public void onPlay(PlayEvent event) {
            note(event, "play");
        }

        @Override
        public void onKeyframe(KeyframeEvent event) {
            note(event, event.keyframe().label());
            if (roll(8) == 0 && owns(event.actor())) {
                leave(event.actor());
                departures.incrementAndGet();
            }
        }

        @Override
        public void onStop(StopEvent event) {
            note(event, "stop");
        }

        @Override
        public void onWarning(Actor actor, String message) {
            throw new AssertionError(message);
        }

        private void note(PlaybackEvent event, String what) {
            Set<String> events = heard.computeIfAbsent(
                    new Life(event.actor(), event.playbackId()), life -> ConcurrentHashMap.newKeySet());
            boolean isInOrder = what.equals("play") || (events.contains("play") && !events.contains("stop"));
            assertTrue(events.add(what), "an event came twice");
            assertTrue(isInOrder, "an event out of order");
            // A close delivers on its own thread.
            assertTrue(owns(event.actor()) || engine.isClosed(), "an event on the wrong thread");
        }
    }
}
