package dev.cueline.tests;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertThrows;
import static org.junit.jupiter.api.Assertions.assertTrue;

import dev.cueline.api.AnimationKeyframe;
import dev.cueline.api.CoreActionExecutionContext;
import dev.cueline.api.PlayRequest;
import dev.cueline.simulation.Mode;
import dev.cueline.simulation.Regions;
import dev.cueline.simulation.SimulatedMob;
import dev.cueline.simulation.SimulatedPlayer;
import dev.cueline.simulation.SimulatedServer;
import dev.cueline.tests.support.OnEveryServer;
import dev.cueline.tests.support.ServerTest;
import java.util.List;
import java.util.Set;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.ThreadLocalRandom;
import java.util.stream.IntStream;
import org.bukkit.entity.EntityType;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.EnumSource;

/** What Folia's regions can do to an entity. */
class RegionsTest extends ServerTest {
    private void playOnTwoRegionsOfThree() {
        for (int index = 0; index < 6; index++) {
            play(server.world.spawn("mob" + index, EntityType.PIG, index % 2 * FAR_X), "slam");
        }
    }

    @OnEveryServer
    void eachOwnerThreadStepsOnceATick(Mode mode) throws Exception {
        start(mode);
        playOnTwoRegionsOfThree();
        server.tick(2);
        int batches = batches();
        server.tick(11);
        assertEquals(6 * 13, steps());
        assertEquals(mode == Mode.FOLIA ? 2 : 1, batches() - batches, "only the tick of the impact has anything due");
    }

    @ParameterizedTest
    @EnumSource(
            value = SimulatedServer.TickEvents.class,
            names = {"NONE", "START_ONLY"})
    void withoutTickEventsEachChunkStepsAlone(SimulatedServer.TickEvents events) throws Exception {
        start(Mode.FOLIA);
        server.tickEvents = events;
        playOnTwoRegionsOfThree();
        server.tick(40);
        // The step is lost in which a task first enters a tick's list that is never stepped.
        int end = events == SimulatedServer.TickEvents.NONE ? 30 : 31;
        assertEquals(
                6,
                journal.of("stop").stream()
                        .filter(line -> line.startsWith(end + " "))
                        .count());
        assertEquals(6 * 31, steps());
        expectNothingLeft(Mode.FOLIA);
    }

    @Test
    void oneStartWithoutAnEndCostsOneStep() throws Exception {
        start(Mode.FOLIA);
        play(boss, "slam");
        server.tick(3);
        server.tickEvents = SimulatedServer.TickEvents.START_ONLY;
        server.tick(1);
        server.tickEvents = SimulatedServer.TickEvents.BOTH;
        server.tick(30);
        expect(journal.of("key", "stop"), "0 boss key windup", "13 boss key impact", "31 boss stop slam finished");
    }

    @Test
    void timeIsExactThoughThreadsChangeAndCountersJumpOrCoincide() throws Exception {
        start(Mode.FOLIA);
        for (int lead = 0; lead < 100; lead++) {
            server.tickOnly(FAR_X);
        }
        Set<Thread> threads = ConcurrentHashMap.newKeySet();
        atKeyframe((entity, label) -> threads.add(Thread.currentThread()));
        play(boss, "hum");
        play(server.world.spawn("far", EntityType.PIG, FAR_X), "slam");
        server.tick(5);
        server.regions().merge(0, FAR_X);
        assertEquals(105, server.regions().counterAt(0));
        server.tick(10);
        server.regions().split();
        server.tick(16);
        assertEquals(server.regions().counterAt(0), server.regions().counterAt(FAR_X));
        expect(
                journal.of("key", "stop"),
                "0 boss key beat",
                "0 far key windup",
                "10 boss key beat",
                "12 far key impact",
                "20 boss key beat",
                "30 boss key beat",
                "30 far stop slam finished");
        assertTrue(threads.size() > 1);
    }

    @OnEveryServer
    void aTeleportPausesTheTimelineForItsGapAlone(Mode mode) throws Exception {
        start(mode);
        play(boss, "slam");
        server.tick(5);
        boss.teleport(FAR_X, 4);
        server.tick(40);
        int gap = mode == Mode.FOLIA ? 4 : 0;
        expect(
                journal.of("key", "stop"),
                "0 boss key windup",
                (12 + gap) + " boss key impact",
                (30 + gap) + " boss stop slam finished");
        expectNothingLeft(mode);
    }

    private void expectBeatsEveryTenTicks(String name, int count) {
        assertEquals(
                IntStream.range(0, count)
                        .mapToObj(beat -> 10 * beat + " " + name + " key beat")
                        .toList(),
                journal.of("key").stream().filter(line -> line.contains(name)).toList());
    }

    @ParameterizedTest
    @EnumSource(
            value = SimulatedServer.TickEvents.class,
            names = {"BOTH", "NONE"})
    void noStepIsLostOrDoubledFromChunkToChunk(SimulatedServer.TickEvents events) throws Exception {
        start(Mode.FOLIA);
        server.tickEvents = events;
        play(boss, "hum");
        // The boss passes through this one's chunk, whose roster ticks already.
        play(server.world.spawn("post", EntityType.PIG, 40), "hum");
        for (int tick = 0; tick < 200; tick++) {
            boss.x = tick;
            server.tick(1);
        }
        expectBeatsEveryTenTicks("boss", 20);
        expectBeatsEveryTenTicks("post", 20);
        assertTrue(server.pendingTasks() <= 5, "the chunks that it has left have no task");
    }

    @Test
    void teleportsWithNoGapKeepTimeInBothDirections() throws Exception {
        start(Mode.FOLIA);
        play(boss, "hum");
        for (int hop = 1; hop <= 30; hop++) {
            server.tick(7);
            boss.teleport(hop % 2 * FAR_X, 0);
        }
        expectBeatsEveryTenTicks("boss", 21);
    }

    @Test
    void anEntityKeepsTheTimeOfTheRegionThatItHasMovedTo() throws Exception {
        start(Mode.FOLIA);
        server.regions().merge(FAR_X, 0);
        play(boss, "slam");
        server.tick(1);
        boss.teleport(FAR_X, 0);
        server.tick(20);
        server.regions().split();
        for (int lead = 0; lead < 50; lead++) {
            server.tickOnly(0);
        }
        server.tick(10);
        expect(journal.of("stop"), "30 boss stop slam finished");
    }

    /** The region that holds its roster ticks before its new owner in one case, and after it in the other. */
    @ParameterizedTest
    @CsvSource({"2048,12", "-2048,13"})
    void aSplitRightAfterAnUnannouncedTeleportCostsATickAtMost(double x, int impactTick) throws Exception {
        start(Mode.FOLIA);
        server.regions().merge(x, 0);
        play(boss, "slam");
        server.tick(2);
        boss.teleport(x, 0);
        server.regions().split();
        server.tick(30);
        expect(journal.of("key"), "0 boss key windup", impactTick + " boss key impact");
        expectNothingLeft(Mode.FOLIA);
    }

    @OnEveryServer
    void theOrderOfEventsDoesNotDependOnChunks(Mode mode) throws Exception {
        start(mode);
        for (int index = 0; index < 4; index++) {
            play(server.world.spawn("mob" + index, EntityType.PIG, index % 2 * 100), "slam");
        }
        server.tick(13);
        expect(
                journal.of("key").subList(4, 8),
                "12 mob0 key impact",
                "12 mob1 key impact",
                "12 mob2 key impact",
                "12 mob3 key impact");
    }

    @Test
    void theEventsOfAnEntityThatACallbackSendsAwayFollowIt() throws Exception {
        start(Mode.FOLIA);
        define("burst", 3, false, AnimationKeyframe.of(1, "spawn_particle particle=flame", "burst"));
        SimulatedMob twin = server.world.spawn("twin", EntityType.PIG, 1);
        atKeyframe((entity, label) -> {
            if (entity.equals(boss)) {
                twin.teleport(FAR_X, 2);
            }
        });
        play(boss, "burst");
        play(twin, "burst");
        server.tick(8);
        expect(
                journal.of("key", "stop"),
                "1 boss key burst",
                "3 boss stop burst finished",
                "4 twin key burst",
                "5 twin stop burst finished");
        expect(server.happenings, "1 particle 1 FLAME at 0", "4 particle 1 FLAME at 2048");
        expectNothingLeft(Mode.FOLIA);
    }

    @OnEveryServer
    void anEntityThatACallbackRemovesActsNoMore(Mode mode) throws Exception {
        start(mode);
        define("burst", 3, false, AnimationKeyframe.of(1, "spawn_particle particle=flame", "burst"));
        SimulatedMob twin = server.world.spawn("twin", EntityType.PIG, 1);
        atKeyframe((entity, label) -> {
            if (entity.equals(boss)) {
                twin.remove();
            }
        });
        play(boss, "burst");
        play(twin, "burst");
        server.tick(4);
        expect(journal.of("stop"), "1 twin stop burst entity_removed", "3 boss stop burst finished");
        expect(server.happenings, "1 particle 1 FLAME at 0");
        expectNothingLeft(mode);
    }

    @Test
    void aPlayLateInATickStartsInThatTickAndIsSteppedOnce() throws Exception {
        start(Mode.FOLIA);
        server.duringNextTick(() -> play(boss, "slam"));
        server.tick(13);
        expect(journal.of("key"), "0 boss key windup", "12 boss key impact");
    }

    @Test
    void aLineHopsOnlyForATargetOfAnotherRegion() throws Exception {
        start(Mode.FOLIA);
        SimulatedPlayer far = server.world.join("far", -FAR_X);
        SimulatedPlayer near = server.world.join("near", 2);
        fire(
                "inherited | where q.health > 1 | damage amount=2",
                CoreActionExecutionContext.builder().targets(List.of(far, near)));
        server.tick(1);
        expect(server.happenings, "0 damage 2.0 by boss to near", "1 damage 2.0 to far");
    }

    @Test
    void aSearchStopsAtTheEdgeOfItsRegion() throws Exception {
        start(Mode.FOLIA);
        double edge = Regions.STRIP_BLOCKS / 2.0;
        boss.x = edge - 20;
        server.world.join("inside", edge - 15);
        server.world.join("outside", edge + 1);
        fire("nearby_players radius=1000000 | damage amount=1");
        expect(server.happenings, "0 damage 1.0 by boss to inside");
    }

    @Test
    void regionsInParallelWithTeleportsAndForeignCallsLoseNothing() throws Exception {
        start(Mode.FOLIA);
        server.isParallel = true;
        List<SimulatedMob> mobs = IntStream.range(0, 60)
                .mapToObj(index -> server.world.spawn("mob" + index, EntityType.PIG, index % 4 * FAR_X))
                .toList();
        define("blink", 2, false, key(1, "go"));
        atKeyframe((entity, label) ->
                ((SimulatedMob) entity).teleport(ThreadLocalRandom.current().nextInt(4) * FAR_X, 0));
        CompletableFuture<Void> caller = CompletableFuture.runAsync(() -> {
            for (int call = 0; call < 3000; call++) {
                on(mobs.get(call % mobs.size())).play(PlayRequest.of("blink"));
            }
        });
        do {
            server.tick(10);
        } while (!caller.isDone());
        caller.join();
        server.tick(10);
        assertEquals(3000, journal.of("stop").size());
        expectNothingLeft(Mode.FOLIA);
    }

    @OnEveryServer
    void theSimulationRefusesAReadFromTheWrongThread(Mode mode) {
        SimulatedServer strict = new SimulatedServer(mode, folder);
        assertThrows(IllegalStateException.class, strict.world.spawn("pig", EntityType.PIG, 0)::getLocation);
        assertThrows(AssertionError.class, strict::close);
    }
}
