package dev.cueline.tests.saving;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertTrue;

import dev.cueline.api.AnimationListener;
import dev.cueline.api.AnimationTarget;
import dev.cueline.api.CuelineApi;
import dev.cueline.simulation.Mode;
import dev.cueline.simulation.SimulatedMob;
import dev.cueline.simulation.SimulatedPlayer;
import dev.cueline.simulation.SimulatedWorld;
import dev.cueline.tests.support.OnEveryServer;
import java.nio.file.Files;
import java.util.ArrayList;
import java.util.HexFormat;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import org.bukkit.entity.EntityType;
import org.bukkit.event.entity.EntitySpawnEvent;
import org.bukkit.event.world.WorldSaveEvent;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;

/** What {@code persist: true} on a binding brings back. */
class BoundEntitiesTest extends OgreTest {
    @OnEveryServer
    void anUnloadedBossComesBackMidSwing(Mode mode) throws Exception {
        startMidSwing(mode, "boss");
        unloadAndLoad();
        expect(heard("stop"), "stop smash entity_removed");
        assertEquals(2.0, on(ogre).variable("phase"), "it is restored within the event");
        expectTheRestOfTheSwing();
    }

    @OnEveryServer
    void aBossWaitsInAChunkThatIsUnloadedButStillInMemory(Mode mode) throws Exception {
        startMidSwing(mode, "boss");
        server.world.chunkAt(LAIR_X).hide();
        server.tick(30);
        server.world.chunkAt(LAIR_X).load();
        expectTheRestOfTheSwing();
    }

    @OnEveryServer
    void aChunkThatComesBackWithinATickDoublesNothing(Mode mode) throws Exception {
        startMidSwing(mode, "boss");
        server.world.chunkAt(LAIR_X).hide();
        server.world.chunkAt(LAIR_X).load();
        expectTheRestOfTheSwing();
    }

    @OnEveryServer
    void aBossInASpawnChunkComesBackAfterARestart(Mode mode) throws Exception {
        startMidSwing(mode, "boss");
        restartWithOgre(mode);
        expectTheRestOfTheSwing();
    }

    @OnEveryServer
    void aBossThatLoadsWhilePluginsAreEnabledComesBack(Mode mode) throws Exception {
        startMidSwing(mode, "boss");
        restart(mode, world -> {});
        ogre = server.world.reload(ogre);
        expectTheRestOfTheSwing();
    }

    /** Folia cannot unload a world. */
    @ParameterizedTest
    @EnumSource(names = {"SPIGOT", "PAPER"})
    void aBossComesBackWithItsWorld(Mode mode) throws Exception {
        writeOgre();
        start(mode);
        SimulatedWorld arena = server.createWorld("arena");
        ogre = arena.spawn("ogre", EntityType.ZOMBIE, 0, "boss");
        tickToMidSwing();
        arena.unload();
        server.tick(30);
        server.createWorld("arena").reload(ogre);
        server.tick(30);
        expect(heard("key"), "key blow");
        assertEquals(6, tickOf("key blow") - tickOf("play smash"));
    }

    @OnEveryServer
    void aChangeOfWorldInterruptsNothing(Mode mode) throws Exception {
        startMidSwing(mode, "boss");
        SimulatedWorld nether = server.createWorld("nether");
        ogre.teleport(nether, 0, 3);
        server.tick(30);
        expect(heard("play", "key"), "key blow", "play idle");
        nether.chunkAt(0).unload();
        nether.chunkAt(0).load();
        assertEquals(1.0, on(nether.reload(ogre)).variable("blows"));
    }

    @OnEveryServer
    void aPlayerComesBackOnRejoining(Mode mode) throws Exception {
        writeOgre();
        start(mode);
        SimulatedPlayer ann = server.world.join("ann", LAIR_X);
        ann.tags.add("boss");
        tickToMidSwing();
        ann.quit();
        server.tick(30);
        server.world.rejoin(ann);
        server.tick(30);
        expect(heard("key"), "key blow");
        assertEquals(6, tickOf("key blow") - tickOf("play smash"));
    }

    @OnEveryServer
    void aCopyThatIsSpawnedWithTheDataGoesOnToo(Mode mode) throws Exception {
        startMidSwing(mode, "boss");
        ogre.remove();
        SimulatedMob copy = server.world.spawn("copy", EntityType.ZOMBIE, LAIR_X, "boss");
        copy.data.values.putAll(ogre.data.values);
        server.at(LAIR_X, () -> server.call(new EntitySpawnEvent(copy)));
        ogre = copy;
        expectTheRestOfTheSwing();
    }

    @OnEveryServer
    void aCrashAfterAFullSaveLosesNothingOfIt(Mode mode) throws Exception {
        startMidSwing(mode, "boss");
        if (mode == Mode.FOLIA) {
            server.at(LAIR_X, () -> server.call(new WorldSaveEvent(server.world)));
        }
        server.world.save();
        server.tick(30);
        server.crash();
        restartWithOgre(mode);
        expectTheRestOfTheSwing();
    }

    @OnEveryServer
    void aCrashAfterAnUnannouncedSaveRepeatsNoKeyframe(Mode mode) throws Exception {
        startMidSwing(mode, "boss");
        server.tick(7);
        expect(heard("key"), "key blow");
        server.world.chunkAt(LAIR_X).save();
        server.crash();
        restartWithOgre(mode);
        server.tick(60);
        expect(heard("play", "key"), "play smash", "play idle");
    }

    @OnEveryServer
    void aCrashSetsAQuietTimelineBackByASecondAtMost(Mode mode) throws Exception {
        startMidSwing(mode, "boss");
        server.tick(30);
        define("fuse", 300, false, key(300, "bang"));
        play(ogre, "fuse");
        server.tick(200);
        server.world.chunkAt(LAIR_X).save();
        server.crash();
        restartWithOgre(mode);
        define("fuse", 300, false, key(300, "bang"));
        server.tick(130);
        int ticksLeft = tickOf("key bang") - tickOf("play fuse");
        assertTrue(ticksLeft >= 100 && ticksLeft <= 120, "ticks left: " + ticksLeft);
    }

    @OnEveryServer
    void aReloadOfEditedFilesKeepsThePhaseAndTheSwing(Mode mode) throws Exception {
        startMidSwing(mode, "boss");
        write(
                "animations/ogre_ai.yml",
                Files.readString(FROZEN.resolve("ogre_ai.yml")).replace("< 1", "< 0.5"));
        int start = server.now();
        reload(server.console);
        server.tick(60);
        expect(heard("key"), "key blow");
        assertEquals(start + 6, tickOf("key blow"));
    }

    @OnEveryServer
    void withoutPersistABossStartsAfreshAndNothingIsStored(Mode mode) throws Exception {
        startMidSwing(mode, "minion");
        unloadAndLoad();
        expectAFreshStart();
        assertEquals(Map.of(), ogre.data.values);
    }

    @OnEveryServer
    void switchingItOffTakesTheBytesOfLoadedAndUnloadedEntities(Mode mode) throws Exception {
        startMidSwing(mode, "boss");
        SimulatedMob loaded = server.world.spawn("loaded", EntityType.ZOMBIE, 100, "boss");
        server.world.chunkAt(LAIR_X).unload();
        server.tick(40);
        assertTrue(loaded.data.values.containsKey(KEY));
        write("config.yml", "bindings: [{tag: boss, controller: ogre_ai, model: ogre}]");
        reload(server.console);
        server.tick(3);
        assertEquals(Map.of(), loaded.data.values);

        restartWithOgre(mode);
        assertTrue(ogre.data.values.containsKey(KEY));
        expectAFreshStart();
        assertEquals(Map.of(), ogre.data.values);
    }

    @OnEveryServer
    void aSlipInTheConfigErasesNothing(Mode mode) throws Exception {
        startMidSwing(mode, "boss");
        write("config.yml", "bindings: [{tag: boss");
        restartWithOgre(mode);
        expectWarnings("config.yml:1");
        expectTheRestOfTheSwing();
        assertTrue(ogre.data.values.containsKey(KEY));
    }

    @OnEveryServer
    void anotherControllerInTheBindingWinsAndTheVariablesStay(Mode mode) throws Exception {
        startMidSwing(mode, "boss");
        write("config.yml", "bindings: [{tag: boss, controller: mob, model: troll, persist: true}]");
        restartWithOgre(mode);
        server.tick(60);
        expect(heard("key"));
        assertEquals("idle", on(ogre).playing().get(0).definition().id());
        assertFalse(on(ogre).states().containsValue("smash"));
        assertEquals(2.0, on(ogre).variable("phase"));
    }

    @OnEveryServer
    void anotherModelInTheBindingKeepsTheState(Mode mode) throws Exception {
        startMidSwing(mode, "boss");
        write("config.yml", "bindings: [{tag: boss, controller: ogre_ai, model: troll, persist: true}]");
        restartWithOgre(mode);
        List<String> models = new ArrayList<>();
        CuelineApi.addAnimationListener(client, new AnimationListener() {
            @Override
            public void onModel(AnimationTarget target, String model) {
                models.clear();
                models.add(model);
            }
        });
        server.tick(3);
        assertEquals(Map.of("main", "smash"), on(ogre).states());
        server.tick(60);
        expect(heard("key"), "key blow");
        expect(models, "troll");
    }

    @OnEveryServer
    void aControllerThatACommandAttachedOutranksTheBindingAsBefore(Mode mode) throws Exception {
        startMidSwing(mode, "boss");
        write("config.yml", "bindings: [{tag: boss, controller: mob, model: ogre, persist: true}]");
        valueOf(on(ogre).attach("ogre_ai", null));
        server.tick(30);
        restartWithOgre(mode);
        server.tick(3);
        assertEquals(Map.of("main", "idle"), on(ogre).states());
        expect(heard("key"));
    }

    @OnEveryServer
    void damagedBytesGiveOneWarningAndAFreshStart(Mode mode) throws Exception {
        startMidSwing(mode, "boss");
        server.world.chunkAt(LAIR_X).unload();
        server.world.chunkAt(LAIR_X).load();
        byte[] good = (byte[]) Objects.requireNonNull(ogre.data.saved.get(KEY));
        byte[] flipped = good.clone();
        flipped[good.length - 9] ^= 1;
        byte[] newer = good.clone();
        newer[0] = 2;
        for (byte[] bad : new byte[][] {flipped, newer, {1, 0, 9}}) {
            ogre.data.saved.put(KEY, bad);
            SimulatedMob loaded = server.world.reload(ogre);
            expectAFreshStart();
            expectWarnings("`ogre` starts afresh");
            loaded.remove();
            server.tick(2);
            journal.lines.clear();
        }
    }

    @OnEveryServer
    void aValueOfAnotherTypeIsOverwritten(Mode mode) throws Exception {
        startMidSwing(mode, "boss");
        ogre.remove();
        ogre.data.saved.put(KEY, "text");
        ogre = server.world.reload(ogre);
        expectAFreshStart();
        assertTrue(ogre.data.values.get(KEY) instanceof byte[]);
    }

    @OnEveryServer
    void aDeadBossLeavesNoBytes(Mode mode) throws Exception {
        startMidSwing(mode, "boss");
        ogre.kill();
        assertEquals(Map.of(), ogre.data.values);
        server.tick(10);
        assertEquals(Map.of(), ogre.data.values);
    }

    @OnEveryServer
    void aCancelledDeathLosesNothing(Mode mode) throws Exception {
        startMidSwing(mode, "boss");
        ogre.isDeathCancelled = true;
        ogre.kill();
        unloadAndLoad();
        expectTheRestOfTheSwing();
    }

    @OnEveryServer
    void aPlayerWhoDiesAndLeavesDoesNotComeBackMidSwing(Mode mode) throws Exception {
        writeOgre();
        start(mode);
        SimulatedPlayer ann = server.world.join("ann", LAIR_X);
        ann.tags.add("boss");
        tickToMidSwing();
        ann.kill();
        ann.respawn();
        ann.quit();
        server.tick(2);
        server.world.rejoin(ann);
        expectAFreshStart();
    }

    @OnEveryServer
    void nothingIsLeftOfAPersistentEntityThatHasGone(Mode mode) throws Exception {
        startMidSwing(mode, "boss");
        server.world.chunkAt(LAIR_X).unload();
        server.tick(3);
        assertEquals(
                "Entities and blocks: 0, awake: 0",
                command(server.console, "stats").get(0));
    }

    @Test
    void theFirstStoredFormatStillComesBack() throws Exception {
        writeOgre();
        start(Mode.PAPER);
        ogre = server.world.spawn("ogre", EntityType.ZOMBIE, LAIR_X, "boss");
        ogre.remove();
        ogre.data.saved.put(
                KEY,
                HexFormat.of()
                        .parseHex(Files.readString(FROZEN.resolve("state.hex")).strip()));
        ogre = server.world.reload(ogre);
        expectTheRestOfTheSwing();
    }
}
