package dev.cueline.mockbukkit;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertThrows;
import static org.junit.jupiter.api.Assertions.assertTrue;

import dev.cueline.api.AnimationPlaybackHandle;
import dev.cueline.api.AnimationPriority;
import dev.cueline.api.Animator;
import dev.cueline.api.CuelineApi;
import dev.cueline.api.PlayRequest;
import dev.cueline.mockbukkit.support.PluginTest;
import dev.cueline.mockbukkit.support.TestMob;
import dev.cueline.mockbukkit.support.TestPlayer;
import java.io.IOException;
import java.nio.file.Files;
import java.util.List;
import org.bukkit.Particle;
import org.bukkit.util.Vector;
import org.junit.jupiter.api.Test;

/** Enabling, the default files, reloading and disabling. */
class InstallTest extends PluginTest {
    private static final String WAVE = "animations: {wave: {duration: 5, keyframes: [{tick: 2, label: %s}]}}";

    @Test
    void theFirstStartWritesTheDefaultFilesAndOpensTheApi() throws IOException {
        assertTrue(cueline.isEnabled());
        assertTrue(CuelineApi.isAvailable());
        assertTrue(Files.readString(file("config.yml")).contains("\nstop-on-death: true\n"));
        assertTrue(Files.readString(file("animations/example.yml")).contains("example_slam:"));
    }

    @Test
    void thePluginRunsFromItsJar() {
        assertTrue(cueline.getClass()
                .getProtectionDomain()
                .getCodeSource()
                .getLocation()
                .getPath()
                .endsWith(".jar"));
        assertThrows(ClassNotFoundException.class, () -> Class.forName("dev.cueline.Engine"));
    }

    @Test
    void theManualsFirstStepsGiveAWindUpAndAnImpactTwelveTicksLater() {
        TestPlayer operator = joinOperator();
        expect(command(operator, "play look example_slam"), "Done for 1 of 1.");
        tick(12);
        assertEquals(
                "minecraft:entity.wither.shoot",
                operator.getHeardSounds().getFirst().getSound());
        assertEquals(List.of(), world.getSpawnedParticles());
        tick(1);
        assertEquals(Particle.EXPLOSION, world.getSpawnedParticles().getFirst().particle());
        assertEquals(new Vector(0, 0.4, -0.8), operator.getVelocity());
    }

    @Test
    void aRestartKeepsTheOwnersFilesAndReadsThem() throws IOException {
        server.getPluginManager().disablePlugin(cueline);
        write("config.yml", "bindings: []");
        write("animations/wave.yml", WAVE.formatted("hand"));
        Files.delete(file("animations/example.yml"));
        enable();
        play(boss, "wave");
        tick(3);
        expect(journal.of("key"), "2 key hand");
        assertEquals("bindings: []", Files.readString(file("config.yml")));
        assertFalse(Files.exists(file("animations/example.yml")));
    }

    @Test
    void aReloadReadsNewFilesAndLeavesPlaybacksOnTime() throws Exception {
        play(boss, "slam");
        install("animations/wave.yml", WAVE.formatted("hand"));
        play(spawn(at(5, 0)), "wave");
        tick(12);
        expect(journal.of("key"), "0 key windup", "3 key hand", "12 key impact");
    }

    @Test
    void aBrokenFileIsNamedAndKeepsItsLastGoodVersion() throws Exception {
        install("animations/wave.yml", WAVE.formatted("hand"));
        write("animations/wave.yml", "animations: {wave: {duration: soon}}");
        TestPlayer operator = joinOperator();
        reload(operator);
        List<String> replies = operator.takeMessages();
        assertTrue(String.join("\n", replies).contains("wave.yml:1:"), replies::toString);
        assertTrue(replies.getLast().startsWith("Reloaded. Problems: 1"), replies::toString);
        expectWarnings("wave.yml:1:");
        play(boss, "wave");
        tick(3);
        expect(journal.of("key"), "4 key hand");
    }

    @Test
    void aBrokenConfigIsNamedAndTheOldBindingsStay() throws Exception {
        bindTheExampleToZombies();
        write("config.yml", "bindngs: []");
        reload(server.getConsoleSender());
        expectWarnings("bindngs");
        TestMob tagged = spawn(at(5, 0));
        tagged.addScoreboardTag("cueline_example");
        tick(2);
        assertEquals("idle", on(tagged).states().get("main"));
    }

    @Test
    void disablingStopsEveryPlayback() {
        AnimationPlaybackHandle handle = play(boss, "slam");
        tick(5);
        server.getPluginManager().disablePlugin(cueline);
        tick(20);
        expect(journal.of("key", "stop"), "0 key windup", "4 stop slam entity_removed");
        assertFalse(handle.playing());
    }

    @Test
    void whileThePluginIsDisabledTheApiGivesItsFixedAnswers() {
        Animator earlier = on(boss);
        server.getPluginManager().disablePlugin(cueline);
        assertFalse(CuelineApi.isAvailable());
        assertEquals(
                "cueline.unavailable", on(boss).play(PlayRequest.of("slam")).reasonKey());
        assertEquals("cueline.unavailable", earlier.play(PlayRequest.of("slam")).reasonKey());
        assertEquals(
                "cueline.unavailable",
                define("late", 1, false, AnimationPriority.ACTION).reasonKey());
    }

    @Test
    void disablingAClientRevokesItsPlaybacksAndDefinitions() {
        AnimationPlaybackHandle handle = play(boss, "slam");
        tick(5);
        server.getPluginManager().disablePlugin(client);
        tick(20);
        assertFalse(handle.playing());
        expect(journal.of("key"), "0 key windup");
        assertEquals(
                "animation.owner_disabled",
                on(boss).play(PlayRequest.of("example_slam")).reasonKey());
        assertEquals(
                "animation.definition_unknown",
                CuelineApi.animator(cueline, boss).play(PlayRequest.of("slam")).reasonKey());
    }
}
