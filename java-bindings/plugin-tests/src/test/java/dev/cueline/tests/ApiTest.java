package dev.cueline.tests;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertSame;
import static org.junit.jupiter.api.Assertions.assertTrue;

import dev.cueline.api.AnimationConflictPolicy;
import dev.cueline.api.AnimationDefinition;
import dev.cueline.api.AnimationKeyframe;
import dev.cueline.api.AnimationListener;
import dev.cueline.api.AnimationPlayback;
import dev.cueline.api.AnimationPlaybackHandle;
import dev.cueline.api.AnimationPriority;
import dev.cueline.api.AnimationRegistration;
import dev.cueline.api.AnimationTarget;
import dev.cueline.api.Animator;
import dev.cueline.api.CoreActionExecutionContext;
import dev.cueline.api.CuelineApi;
import dev.cueline.api.CuelineResult;
import dev.cueline.api.FailureKind;
import dev.cueline.api.PlayRequest;
import dev.cueline.simulation.Mode;
import dev.cueline.simulation.PluginLoader;
import dev.cueline.simulation.SimulatedEntity;
import dev.cueline.simulation.SimulatedMob;
import dev.cueline.simulation.SimulatedPlayer;
import dev.cueline.simulation.SimulatedServer;
import dev.cueline.tests.support.Journal;
import dev.cueline.tests.support.NamedStage;
import dev.cueline.tests.support.OnEveryServer;
import dev.cueline.tests.support.ServerTest;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.UUID;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.stream.Stream;
import org.bukkit.Material;
import org.bukkit.entity.Entity;
import org.bukkit.entity.EntityType;
import org.bukkit.plugin.java.JavaPlugin;
import org.junit.jupiter.api.Test;

/** The API as a plugin uses it. */
class ApiTest extends ServerTest {
    @OnEveryServer
    void registersPlaysListensAndStops(Mode mode) throws Exception {
        start(mode);
        List<String> heard = new CopyOnWriteArrayList<>();
        AnimationRegistration registration = CuelineApi.registerAnimation(
                client,
                AnimationDefinition.of(
                        "Troll_Stomp ",
                        "stomp",
                        30,
                        false,
                        AnimationPriority.ACTION,
                        AnimationConflictPolicy.REPLACE,
                        List.of(
                                AnimationKeyframe.of(
                                        0, "self | play_sound sound=minecraft:entity.ravager.roar", "lift"),
                                AnimationKeyframe.of(12, "self | spawn_particle particle=explosion", "land"))));
        AnimationRegistration listener = CuelineApi.addAnimationListener(client, new AnimationListener() {
            @Override
            public void onPlay(Entity entity, AnimationDefinition definition, UUID id) {
                heard.add(definition.engineAnimation() + " " + id);
            }

            @Override
            public void onStop(Entity entity, String definitionId, UUID id, AnimationPlaybackHandle.State state) {
                heard.add(definitionId + " " + state);
            }
        });
        CompletableFuture<CuelineResult<AnimationPlaybackHandle>> future = CuelineApi.playAnimationAsync(
                client,
                boss,
                "troll_stomp",
                CoreActionExecutionContext.builder()
                        .caster(boss)
                        .phase("animation")
                        .build());
        AnimationPlaybackHandle handle = valueOf(future.get());
        server.tick(13);
        assertTrue(CuelineApi.stopAnimation(client, boss, "troll_stomp"));
        assertFalse(CuelineApi.stopAnimation(client, boss, "troll_stomp"));
        server.tick(1);

        expect(server.happenings, "0 sound minecraft:entity.ravager.roar at 0", "12 particle 1 EXPLOSION at 0");
        expect(heard, "stomp " + handle.playbackId(), "troll_stomp CANCELLED");
        assertTrue(registration.active() && listener.active());
        expectNothingLeft(mode);
    }

    @OnEveryServer
    void eachRefusalHasItsReason(Mode mode) throws Exception {
        start(mode);
        JavaPlugin disabled = plugin("Disabled");
        server.disable(disabled);
        for (AnimationPriority priority : List.of(AnimationPriority.AMBIENT, AnimationPriority.ACTION)) {
            CuelineApi.registerAnimation(
                    client,
                    AnimationDefinition.of(
                            priority.name(), "", 5, false, priority, AnimationConflictPolicy.REJECT, List.of()));
        }
        play(boss, "slam");
        expect(
                Stream.of(
                                CuelineApi.playAnimationAsync(null, boss, "slam", null),
                                CuelineApi.playAnimationAsync(disabled, boss, "slam", null),
                                CuelineApi.playAnimationAsync(client, null, "slam", null),
                                CuelineApi.playAnimationAsync(client, boss, "slum", null),
                                CuelineApi.playAnimationAsync(client, boss, null, null),
                                CuelineApi.playAnimationAsync(client, boss, "ambient", null),
                                CuelineApi.playAnimationAsync(client, boss, "action", null))
                        .map(future -> future.join().reasonKey())
                        .toList(),
                "animation.owner_required",
                "animation.owner_disabled",
                "animation.entity_required",
                "animation.definition_unknown",
                "animation.definition_unknown",
                "animation.conflict_lower_priority",
                "animation.conflict_rejected");
        assertEquals(
                FailureKind.INVALID_INPUT,
                on(boss).play(PlayRequest.of("slam").speed(Double.NaN)).failureKind());
        assertEquals(
                FailureKind.INVALID_INPUT,
                on(boss).setVariable("x", new Object()).failureKind());
        assertEquals(FailureKind.NOT_FOUND, on(boss).setState("main", "idle").failureKind());
        assertEquals("animation.definition_invalid", define(" ", 1, false).reasonKey());
        assertFalse(define("backwards", -1, false).successful());
        expectWarnings("A registration by Client was refused");
    }

    private void expectFixedAnswers() {
        assertFalse(CuelineApi.isAvailable());
        assertEquals(
                FailureKind.UNAVAILABLE,
                CuelineApi.playAnimationAsync(null, null, null, null).join().failureKind());
        assertEquals(
                "cueline.unavailable", CuelineApi.registerAnimation(null, null).reasonKey());
        assertSame(CuelineApi.addAnimationListener(null, null), CuelineApi.registerActionStage(null, null));
        assertFalse(CuelineApi.addStageRegistryRebuildListener(null, null).active());
        assertFalse(CuelineApi.stopAnimation(null, null, null) || CuelineApi.onStageRegistryRebuilt(null, null));
        assertEquals(
                FailureKind.UNAVAILABLE,
                CuelineApi.blockAnimator(null, null).attach("block", null).failureKind());
        assertEquals(FailureKind.UNAVAILABLE, CuelineApi.loadFiles(null, null).failureKind());
    }

    @Test
    void withoutThePluginEveryAnswerIsFixed() {
        expectFixedAnswers();
    }

    @Test
    void withoutTheNativeLibraryEveryAnswerIsFixed() throws Exception {
        server = new SimulatedServer(Mode.PAPER, folder);
        System.setProperty("cueline.library", folder.resolve("missing.so").toString());
        try (PluginLoader loader = new PluginLoader(
                PLUGIN_JAR, Mode.PAPER, getClass().getClassLoader(), name -> name.startsWith("dev.cueline.api."))) {
            cueline = server.enable("Cueline", loader.newPlugin());
            expectFixedAnswers();
            expect(command(server.console, "stats"), "Cueline is not running. The server's log says why.");
            expectWarnings("could not be loaded");
            server.shutDown();
        } finally {
            System.clearProperty("cueline.library");
        }
    }

    @OnEveryServer
    void whatWasHandedOutStaysSafeAfterShutdown(Mode mode) throws Exception {
        start(mode);
        Animator animator = on(boss);
        AnimationPlaybackHandle handle = play(boss, "hum");
        AnimationRegistration registration = define("other", 5, false);
        server.shutDown();
        handle.cancel();
        registration.close();
        assertEquals(AnimationPlaybackHandle.State.CANCELLED, handle.state());
        assertFalse(handle.setPaused(true) || handle.setSpeed(2) || registration.active() || animator.stop(null));
        assertEquals(
                FailureKind.UNAVAILABLE, animator.play(PlayRequest.of("hum")).failureKind());
        expectFixedAnswers();
    }

    @OnEveryServer
    void disablingAnOwnerRevokesAllThatItHas(Mode mode) throws Exception {
        start(mode);
        Journal own = new Journal(server);
        AnimationRegistration listener = CuelineApi.addAnimationListener(client, own);
        AnimationRegistration stage = CuelineApi.registerActionStage(client, new NamedStage("freeze", call -> {}));
        SimulatedMob far = server.world.spawn("far", EntityType.PIG, FAR_X);
        play(boss, "slam");
        valueOf(on(far).attach("mob", "example_golem"));
        server.tick(2);
        server.at(0, () -> server.disable(client));
        server.tick(1);

        assertEquals(
                Set.of("2 boss stop slam owner_revoked", "2 far stop idle owner_revoked"),
                Set.copyOf(journal.of("stop")));
        assertEquals(mode == Mode.FOLIA ? 1 : 2, own.of("stop").size());
        assertFalse(listener.active() || stage.active());
        assertEquals(
                FailureKind.NOT_FOUND,
                CuelineApi.playAnimationAsync(plugin("Other"), boss, "slam", null)
                        .join()
                        .failureKind());
    }

    @OnEveryServer
    void aFactThatADisabledOwnerHadTakenOverIsSensedAgain(Mode mode) throws Exception {
        start(mode);
        valueOf(CuelineApi.animator(plugin("Other"), boss).attach("mob", "example_golem"));
        on(boss).setFact("is_moving", true);
        on(boss).setFact("is_alive", true);
        server.tick(2);
        server.disable(client);
        server.tick(2);
        expect(journal.of("state"), "0 boss state walk", "2 boss state idle");
    }

    @OnEveryServer
    void aThrowingListenerIsLoggedOnceAndTheOthersGoOn(Mode mode) throws Exception {
        start(mode);
        atKeyframe((entity, label) -> {
            throw new IllegalStateException("oops");
        });
        Journal later = new Journal(server);
        CuelineApi.addAnimationListener(client, later);
        play(boss, "slam");
        server.tick(13);
        expect(later.of("key"), "0 boss key windup", "12 boss key impact");
        expectWarnings("A listener of Client failed");
    }

    @OnEveryServer
    void aPluginLoadsItsOwnControllerAndFeedsItFacts(Mode mode) throws Exception {
        start(mode);
        Path file = Files.writeString(folder.resolve("moods.yml"), """
                main:
                  states:
                    rage: {animation: walk, when: "q.anger > v.temper || q.is_in_water"}
                    idle: {animation: idle}
                """);
        List<String> problems = valueOf(CuelineApi.loadFiles(client, file));
        assertTrue(problems.size() == 1 && problems.get(0).contains("no server senses `q.anger`"), problems::toString);
        valueOf(on(boss).attach("moods", "example_golem"));
        on(boss).setVariable("temper", 3);
        server.tick(1);
        on(boss).setFact("anger", 4);
        server.tick(1);
        assertEquals(Map.of("main", "rage"), on(boss).states());
        on(boss).setFact("anger", 0);
        on(boss).setFact("is_in_water", false);
        boss.flags.add(SimulatedEntity.Flag.IN_WATER);
        server.tick(2);
        on(boss).setFact("is_in_water", null);
        server.tick(1);
        expect(journal.of("state"), "0 boss state idle", "1 boss state rage", "2 boss state idle", "4 boss state rage");
        assertEquals(3.0, on(boss).variable("temper"));
        assertEquals(
                "animation.files_invalid",
                CuelineApi.loadFiles(client, Files.writeString(file, "main: [")).reasonKey());
    }

    @OnEveryServer
    void aBlockNoticesPlayersAndEndsWhenBrokenOrUnloaded(Mode mode) throws Exception {
        write(
                "animations/chest.yml",
                "models: {chest: {idle: {duration: 9, loop: loop}, closeTo: {duration: 9, loop: loop}}}");
        start(mode);
        SimulatedPlayer player = server.world.join("ann", 40);
        server.world.join("far", FAR_X);
        Animator chest = CuelineApi.blockAnimator(client, server.world.getBlockAt(server.world.at(0, 63)));
        valueOf(chest.attach("block", "chest"));
        server.tick(3);
        player.x = 10;
        server.tick(3);
        server.world.blocks.put(0, Material.AIR);
        server.tick(1);
        expect(
                journal.of("state", "stop"),
                "0 block state idle",
                "5 block stop idle state_left",
                "5 block state closeTo",
                "6 block stop closeto entity_removed");

        valueOf(CuelineApi.blockAnimator(client, server.world.getBlockAt(server.world.at(5, 63)))
                .play(PlayRequest.of("hum")));
        server.tick(1);
        server.world.areChunksLoaded = false;
        expectNothingLeft(mode);
    }

    @OnEveryServer
    void aListenerReadsTheSpeedThatAHandleHasSet(Mode mode) throws Exception {
        start(mode);
        List<String> speeds = new CopyOnWriteArrayList<>();
        CuelineApi.addAnimationListener(client, new AnimationListener() {
            @Override
            public void onPlay(AnimationTarget target, AnimationPlayback playback) {
                speeds.add("play " + playback.speed());
            }

            @Override
            public void onKeyframe(AnimationTarget target, AnimationPlayback playback, AnimationKeyframe keyframe) {
                speeds.add(keyframe.label() + " " + playback.speed());
            }

            @Override
            public void onStop(AnimationTarget target, AnimationPlayback playback, String reason) {
                speeds.add("stop " + playback.speed());
            }
        });
        define("jab", 8, false, key(2, "early"), key(8, "last"));
        AnimationPlaybackHandle jab = play(boss, "jab");
        server.tick(1);
        jab.setSpeed(2);
        server.tick(1);
        jab.setSpeed(6);
        server.tick(1);
        expect(speeds, "play 1.0", "early 2.0", "last 6.0", "stop 6.0");

        speeds.clear();
        AnimationPlaybackHandle neverStepped = play(boss, "jab");
        neverStepped.setSpeed(3);
        neverStepped.cancel();
        server.tick(1);
        expect(speeds, "play 3.0", "stop 3.0");
    }
}
