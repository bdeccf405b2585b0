package dev.cueline.tests.saving;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertTrue;

import dev.cueline.api.AnimationKeyframe;
import dev.cueline.api.Animator;
import dev.cueline.api.CuelineApi;
import dev.cueline.api.PlayRequest;
import dev.cueline.simulation.Mode;
import dev.cueline.simulation.SimulatedChunk;
import dev.cueline.simulation.SimulatedPlayer;
import dev.cueline.tests.support.OnEveryServer;
import java.nio.file.Files;
import java.util.Map;
import java.util.Set;
import org.bukkit.Material;
import org.bukkit.entity.EntityType;

/** Entities and blocks that a plugin makes persistent, on a server with no such binding. */
class CallsTest extends OgreTest {
    private static final int BLOCK_X = -2045;

    private void startUnbound(Mode mode) throws Exception {
        writeOgre();
        write("config.yml", "bindings: []");
        start(mode);
    }

    private void startAttached(Mode mode) throws Exception {
        startUnbound(mode);
        ogre = server.world.spawn("ogre", EntityType.ZOMBIE, LAIR_X);
        valueOf(on(ogre).attach("ogre_ai", "ogre"));
        assertTrue(on(ogre).setPersistent(true).isSuccess());
        tickToMidSwing();
    }

    private Animator block() {
        return CuelineApi.blockAnimator(client, server.world.getBlockAt(server.world.at(BLOCK_X, -7)));
    }

    private SimulatedChunk startBlockMidSlam(Mode mode) throws Exception {
        startUnbound(mode);
        assertTrue(block().setPersistent(true).isSuccess());
        valueOf(block().play(PlayRequest.of("slam")));
        for (int tick = 0; tick < 3 && journal.lines.isEmpty(); tick++) {
            server.tick(1);
        }
        server.tick(5);
        journal.lines.clear();
        return server.world.chunkAt(BLOCK_X);
    }

    private void expectTheRestOfTheSlam() {
        server.tick(40);
        expect(heard("play", "key"), "play slam", "key impact");
        assertEquals(6, tickOf("key impact") - tickOf("play slam"));
    }

    @OnEveryServer
    void theSettingIsStoredToo(Mode mode) throws Exception {
        startAttached(mode);
        unloadAndLoad();
        restartWithOgre(mode);
        expectTheRestOfTheSwing();
    }

    @OnEveryServer
    void aControllerOutlastsItsPluginBeingDisabledFirstAndIsThatPluginsAgain(Mode mode) throws Exception {
        startAttached(mode);
        restartWithOgre(mode);
        expectTheRestOfTheSwing();
        server.disable(client);
        server.tick(2);
        assertEquals("stop idle owner_revoked", heard("stop").get(heard("stop").size() - 1));
    }

    @OnEveryServer
    void whatAPluginLosesWhileTheServerRunsIsNotSaved(Mode mode) throws Exception {
        startAttached(mode);
        server.disable(client);
        server.tick(2);
        restartWithOgre(mode);
        server.tick(30);
        expect(journal.lines);
        assertEquals(2.0, on(ogre).variable("phase"));
    }

    @OnEveryServer
    void settingABossUpAgainInOnEnableDoesNotRestartIt(Mode mode) throws Exception {
        startAttached(mode);
        restartWithOgre(mode);
        server.at(LAIR_X, () -> {
            valueOf(on(ogre).attach("ogre_ai", "ogre"));
            assertTrue(on(ogre).setPersistent(true).isSuccess());
        });
        expectTheRestOfTheSwing();
    }

    @OnEveryServer
    void falseOutranksTheBindingAndTakesTheBytes(Mode mode) throws Exception {
        startMidSwing(mode, "boss");
        assertTrue(on(ogre).setPersistent(false).isSuccess());
        reload(server.console);
        server.tick(30);
        assertEquals(Map.of(), ogre.data.values);
    }

    @OnEveryServer
    void aRestoredLineOfAPluginKeepsItsRights(Mode mode) throws Exception {
        startUnbound(mode);
        ogre = server.world.spawn("ogre", EntityType.ZOMBIE, LAIR_X);
        AnimationKeyframe shout = AnimationKeyframe.of(9, "run_command_as_console command='say hi'", "shout");
        define("shout", 10, false, shout);
        assertTrue(on(ogre).setPersistent(true).isSuccess());
        play(ogre, "shout");
        server.tick(3);
        restartWithOgre(mode);
        define("shout", 10, false, shout);
        server.tick(20);
        assertEquals(
                1,
                server.happenings.stream()
                        .filter(it -> it.endsWith("command say hi"))
                        .count());
    }

    @OnEveryServer
    void aPlaybackWhoseDefinitionIsGoneIsLeftOutWithAWarning(Mode mode) throws Exception {
        startAttached(mode);
        define("wave", 100, false);
        valueOf(on(ogre).play(PlayRequest.of("wave").channel("arms")));
        server.tick(1);
        restartWithOgre(mode);
        server.tick(30);
        expectWarnings("wave");
        assertEquals(2.0, on(ogre).variable("phase"));
    }

    @OnEveryServer
    void aRespawnedPlayerKeepsItsVariablesAndNotItsPlayback(Mode mode) throws Exception {
        startUnbound(mode);
        SimulatedPlayer ann = server.world.join("ann", 0);
        assertTrue(on(ann).setPersistent(true).isSuccess());
        assertTrue(on(ann).setVariable("rank", 3).isSuccess());
        play(ann, "hum");
        server.tick(3);
        ann.quit();
        ann = server.world.rejoin(ann);
        server.tick(3);
        ann.kill();
        server.tick(3);
        ann.respawn();
        server.tick(3);
        ann.quit();
        server.tick(1);
        journal.lines.clear();
        ann = server.world.rejoin(ann);
        server.tick(30);
        expect(journal.lines);
        assertEquals(3.0, on(ann).variable("rank"));
    }

    @OnEveryServer
    void aBlockComesBackWithItsChunk(Mode mode) throws Exception {
        SimulatedChunk chunk = startBlockMidSlam(mode);
        chunk.unload();
        assertEquals(Set.of("cueline:3.-7.0"), chunk.data.saved.keySet());
        server.tick(30);
        chunk.load();
        expectTheRestOfTheSlam();
    }

    @OnEveryServer
    void aBlockComesBackAfterARestart(Mode mode) throws Exception {
        startBlockMidSlam(mode);
        restart(mode, world -> {});
        expectTheRestOfTheSlam();
    }

    @OnEveryServer
    void aBrokenBlockLeavesNoBytes(Mode mode) throws Exception {
        SimulatedChunk chunk = startBlockMidSlam(mode);
        server.world.blocks.put(BLOCK_X, Material.AIR);
        server.tick(2);
        assertEquals(Map.of(), chunk.data.values);
    }

    @OnEveryServer
    void aServerThatHasNeverPersistedAnythingReadsNoData(Mode mode) throws Exception {
        startUnbound(mode);
        server.tick(2);
        server.world.chunkAt(0).data.values.put("cueline:0.0.0", new byte[] {9});
        server.world.chunkAt(0).unload();
        server.world.chunkAt(0).load();
        expectNothingLeft(mode);
        assertFalse(Files.exists(folder.resolve("Cueline/persistence-in-use.txt")));
    }

    @OnEveryServer
    void aLoopBesideAPersistentEntityIsStillLeftAloneBetweenItsKeyframes(Mode mode) throws Exception {
        startAttached(mode);
        define("slow", 200, true, key(0, "beat"));
        play(boss, "slow");
        server.tick(2);
        long before = boss.accesses.get() - boss.tasksRun();
        server.tick(100);
        assertEquals(before, boss.accesses.get() - boss.tasksRun(), "Folia's slow task reads the location");
        assertEquals(Map.of(), boss.data.values);
    }
}
