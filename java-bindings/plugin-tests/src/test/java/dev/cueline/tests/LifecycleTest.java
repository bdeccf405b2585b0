package dev.cueline.tests;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertTrue;

import dev.cueline.api.AnimationPlaybackHandle;
import dev.cueline.api.CuelineApi;
import dev.cueline.simulation.Mode;
import dev.cueline.simulation.SimulatedMob;
import dev.cueline.simulation.SimulatedPlayer;
import dev.cueline.simulation.SimulatedServer;
import dev.cueline.tests.support.OnEveryServer;
import dev.cueline.tests.support.ServerTest;
import java.lang.reflect.Method;
import java.util.Map;
import org.bukkit.entity.EntityType;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** Every way to leave the world ends each playback once, and leaks nothing. */
class LifecycleTest extends ServerTest {
    @OnEveryServer
    void removalOrUnloadStopsOutsideTheRemovalCode(Mode mode) throws Exception {
        start(mode);
        SimulatedMob unannounced = server.world.spawn("quiet", EntityType.PIG, FAR_X);
        AnimationPlaybackHandle handle = play(boss, "slam");
        play(unannounced, "slam");
        server.tick(11);
        boss.remove();
        unannounced.discard();
        expectNothingLeft(mode);
        // Spigot has no event at all for the second, so it is found gone in place of its next keyframe.
        int found = mode == Mode.SPIGOT ? 12 : 11;
        expect(journal.of("stop"), "11 boss stop slam entity_removed", found + " quiet stop slam entity_removed");
        assertEquals(2, journal.of("key").size());
        assertEquals(AnimationPlaybackHandle.State.CANCELLED, handle.state());
    }

    @OnEveryServer
    void aPlayerWhoQuitsAndRejoinsAtOnceStartsAfresh(Mode mode) throws Exception {
        start(mode);
        SimulatedPlayer ann = server.world.join("ann", 0);
        play(ann, "hum");
        server.tick(2);
        ann.quit();
        play(server.world.rejoin(ann), "slam");
        server.tick(31);
        expect(journal.of("stop"), "2 ann stop hum entity_removed", "32 ann stop slam finished");
        expectNothingLeft(mode);
    }

    @OnEveryServer
    void aCorpsesTimelineRunsOnAtItsLastPlace(Mode mode) throws Exception {
        start(mode);
        boss.teleport(FAR_X, 0);
        valueOf(on(boss).attach("mob", "example_golem"));
        server.tick(5);
        boss.kill();
        server.tick(20);
        assertFalse(server.world.getEntities().contains(boss));
        long accesses = boss.accesses.get();
        server.tick(90);
        expect(
                journal.of("play", "stop", "expired"),
                "0 boss play idle",
                "5 boss stop idle state_left",
                "5 boss play die",
                "105 boss expired",
                "105 boss stop die entity_removed");
        expect(server.happenings, "65 particle 1 EXPLOSION at 2048");
        assertEquals(accesses, boss.accesses.get());
        expectNothingLeft(mode);
    }

    @OnEveryServer
    void aCancelledDeathIsNoneAndALaterOneCounts(Mode mode) throws Exception {
        start(mode);
        valueOf(on(boss).attach("mob", "example_golem"));
        server.tick(3);
        boss.isDeathCancelled = true;
        boss.kill();
        server.tick(4);
        boss.isDeathCancelled = false;
        boss.kill();
        server.tick(101);
        expect(journal.of("expired"), "107 boss expired");
    }

    @OnEveryServer
    void theDragonsDeathIsSeenWithoutAnEvent(Mode mode) throws Exception {
        start(mode);
        SimulatedMob dragon = server.world.spawn("dragon", EntityType.ENDER_DRAGON, 0);
        valueOf(on(dragon).attach("mob", "example_golem"));
        server.tick(3);
        dragon.health = 0;
        server.tick(101);
        expect(journal.of("expired"), "103 dragon expired");
    }

    @OnEveryServer
    void aDeathAnimationCanBePlayedOnADyingMob(Mode mode) throws Exception {
        start(mode);
        boss.kill();
        server.at(0, () -> play(boss, "slam"));
        server.tick(31);
        expect(journal.of("stop"), "30 boss stop slam finished");
        expectNothingLeft(mode);
    }

    @ParameterizedTest
    @CsvSource({"SPIGOT,RUN", "PAPER,PAUSE", "PAPER,RETIRE", "FOLIA,RUN", "FOLIA,PAUSE", "FOLIA,RETIRE"})
    void aPlayerGoesOnAfterRespawning(Mode mode, SimulatedServer.DeadPlayerTasks tasks) throws Exception {
        start(mode);
        server.deadPlayerTasks = tasks;
        SimulatedPlayer ann = server.world.join("ann", 0);
        valueOf(on(ann).attach("mob", "example_golem"));
        server.tick(1);
        ann.kill();
        server.tick(1);
        play(ann, "hum");
        server.tick(48);
        ann.respawn();
        server.tick(1);
        assertTrue(journal.of("stop").contains("50 ann stop hum cancelled"), journal.lines::toString);
        assertEquals(Map.of("main", "idle"), on(ann).states());
        ann.quit();
        expectNothingLeft(mode);
    }

    @OnEveryServer
    void shutdownStopsEverythingThoughNoEntityIsRetired(Mode mode) throws Exception {
        start(mode);
        play(boss, "hum");
        valueOf(CuelineApi.animator(cueline, server.world.join("ann", FAR_X)).attach("mob", "example_golem"));
        server.tick(2);
        server.shutDown();
        expect(journal.of("stop"), "2 boss stop hum owner_revoked", "2 ann stop idle entity_removed");
    }

    @OnEveryServer
    void anEntityWithNothingToAnimateIsNeverTouched(Mode mode) throws Exception {
        start(mode);
        on(boss).setVariable("phase", 2);
        play(boss, "slam");
        server.tick(33);
        long accesses = boss.accesses.get();
        server.tick(50);
        assertEquals(accesses, boss.accesses.get());
        assertEquals(mode == Mode.FOLIA ? 0 : 1, server.pendingTasks());
        assertEquals(31, steps());
        assertEquals(2.0, on(boss).variable("phase"));
        boss.remove();
        expectNothingLeft(mode);
    }

    @OnEveryServer
    void enablingAndDisablingAHundredTimesLeaksNoEngine(Mode mode) throws Exception {
        start(mode);
        Method openHandles = Class.forName(
                        "dev.cueline.Native", true, cueline.getClass().getClassLoader())
                .getDeclaredMethod("openHandles");
        openHandles.setAccessible(true);
        for (int cycle = 0; cycle < 100; cycle++) {
            play(boss, "hum");
            SimulatedMob far = server.world.spawn("far", EntityType.PIG, FAR_X);
            valueOf(on(far).attach("mob", "example_golem"));
            server.tick(2);
            assertTrue((int) openHandles.invoke(null) >= 2, "an engine and a batch are open");
            if (mode == Mode.FOLIA) {
                // Their stops would be heard on the disabling thread, which the journal counts as a fault.
                boss.remove();
                far.remove();
                server.tick(3);
            }
            server.disable(client);
            server.disable(cueline);
            assertEquals(0, openHandles.invoke(null));
            server.tick(1);
            assertEquals(0, server.pendingTasks());
            assertEquals(2, journal.of("stop").size());
            enable(mode);
        }
    }

    @OnEveryServer
    void aListenerMayDisableThePlugin(Mode mode) throws Exception {
        start(mode);
        atKeyframe((entity, label) -> server.disable(cueline));
        play(boss, "slam");
        server.tick(2);
        expect(journal.of("stop"), "0 boss stop slam entity_removed");
    }
}
