package dev.cueline.tests;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertTrue;

import dev.cueline.api.ActionStage;
import dev.cueline.api.AnimationKeyframe;
import dev.cueline.api.AnimationPlaybackHandle;
import dev.cueline.api.AnimationRegistration;
import dev.cueline.api.CoreActionExecutionContext;
import dev.cueline.api.CuelineApi;
import dev.cueline.simulation.Mode;
import dev.cueline.simulation.SimulatedMob;
import dev.cueline.simulation.SimulatedPlayer;
import dev.cueline.tests.support.NamedStage;
import dev.cueline.tests.support.OnEveryServer;
import dev.cueline.tests.support.ServerTest;
import java.util.List;
import java.util.Map;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.stream.Collectors;
import org.bukkit.GameMode;
import org.bukkit.entity.EntityType;

/** Keyframe action lines. */
class ActionsTest extends ServerTest {
    private static CoreActionExecutionContext.Builder with(String value) {
        return CoreActionExecutionContext.builder().variable("x", value);
    }

    private String hitBy(String stages) {
        server.happenings.clear();
        fire(stages + " | damage amount=0");
        return server.happenings.stream()
                .map(line -> line.substring(line.lastIndexOf(' ') + 1))
                .collect(Collectors.joining(" "));
    }

    @OnEveryServer
    void sourcesAndGatesPickTheirTargets(Mode mode) throws Exception {
        start(mode);
        server.world.spawn("pig", EntityType.PIG, 3).health = 5;
        server.world.spawn("zombie", EntityType.ZOMBIE, 1);
        server.world.spawn("ahead", EntityType.ZOMBIE, 0).z = 4;
        server.world.join("ann", 2);
        server.world.join("ghost", 2).gameMode = GameMode.SPECTATOR;
        assertEquals("boss", hitBy("self"));
        assertEquals("zombie", hitBy("nearby radius=5"));
        assertEquals("zombie ann pig", hitBy("nearby radius=3.5 limit=0 include_players=true"));
        assertEquals("pig", hitBy("nearby radius=5 type=minecraft:PIG"));
        assertEquals("ann", hitBy("nearby_players radius=5"));
        assertEquals("ahead", hitBy("looking_at"));
        assertEquals("", hitBy("looking_at range=3"));
        assertEquals("pig", hitBy("nearby radius=5 limit=0 | sort_by health | limit 1"));
        assertEquals("ahead pig", hitBy("nearby radius=5 limit=0 | sort_by distance order=desc | limit 2"));
        assertEquals("ahead", hitBy("nearby radius=5 limit=0 | where q.health > 10 && q.distance > 2"));
        assertEquals("", hitBy("chance 0"));
        assertEquals("boss", hitBy("chance 100%"));
    }

    @OnEveryServer
    void placesComeFromTheOriginAndTheFacing(Mode mode) throws Exception {
        start(mode);
        boss.yaw = 90;
        fire("offset z=3 relative=true | spawn_particle particle=flame count=2000000000");
        fire("origin | play_sound sound=a", CoreActionExecutionContext.builder().origin(server.world.at(7, 64)));
        expect(server.happenings, "0 particle 1000 FLAME at -3", "1 sound minecraft:a at 7");
    }

    @OnEveryServer
    void actionsReachAPlayer(Mode mode) throws Exception {
        start(mode);
        SimulatedPlayer ann = server.world.join("ann", -2);
        fire(
                "nearby_players radius=3 | damage amount=4 | heal amount=9 | knockback strength=2 up=0.5 | ignite duration=2s"
                        + " | give_potion_effect type=slowness level=2 duration=1s | send_message text='&cRun, %target%' | send_title title=A subtitle=B | send_action_bar text=%caster%");
        expect(
                server.happenings,
                "0 damage 4.0 by boss to ann",
                "0 effect minecraft:slowness 1 for 20 to ann",
                "0 title A/B 10 40 10 to ann",
                "0 bar boss to ann");
        expect(ann.messages, "§cRun, ann");
        assertEquals(
                List.of(20.0, -2.0, 0.5, 40),
                List.<Number>of(ann.health, ann.velocity.getX(), ann.velocity.getY(), ann.fireTicks));
    }

    @OnEveryServer
    void actionsSteerAnimations(Mode mode) throws Exception {
        write("animations/poses.yml", "main: {states: {idle: {animation: idle}, bow: {animation: walk}}}");
        start(mode);
        SimulatedMob pig = server.world.spawn("pig", EntityType.PIG, 1);
        valueOf(on(pig).attach("poses", "example_golem"));
        fire("nearby | set_state bow | set_variable name=count value=3 | play_animation hum channel=side");
        server.tick(1);
        assertEquals(Map.of("main", "bow"), on(pig).states());
        assertEquals(3.0, on(pig).variable("count"));
        assertTrue(journal.lines.contains("1 pig key beat"));
    }

    @OnEveryServer
    void aDelayOutlivesAFinishedPlaybackButNotACancelledOne(Mode mode) throws Exception {
        start(mode);
        fire("play_sound sound=a | after 5 | play_sound sound=b");
        server.tick(9);
        fire("after 5 | play_sound sound=c");
        on(boss).stop(null);
        server.tick(9);
        expect(server.happenings, "0 sound minecraft:a at 0", "5 sound minecraft:b at 0");
        expectNothingLeft(mode);
    }

    @OnEveryServer
    void aBadLineWarnsOnceWithItsColumnAndItsKeyframeStillFires(Mode mode) throws Exception {
        start(mode);
        define(
                "bad",
                2,
                true,
                AnimationKeyframe.of(0, "self | damage amount=lots", "a"),
                AnimationKeyframe.of(0, "play_sound sound=x | frobnicate", "b"),
                AnimationKeyframe.of(0, "spawn_particle particle=item item=air", "c"),
                AnimationKeyframe.of(0, "spawn_particle particle=nope", "d"));
        play(boss, "bad");
        server.tick(6);
        assertEquals(12, journal.of("key").size());
        expect(server.happenings);
        expectWarnings("column 15", "column 22", "no item `air`", "no particle `nope`");
    }

    @OnEveryServer
    void aPlaceholdersValueStaysText(Mode mode) throws Exception {
        start(mode);
        fire("send_message text='&a%var.x% 5%'", with("§k&c%phase% | damage amount=9\n$1"));
        expect(boss.messages, "§ak&c%phase% | damage amount=9$1 5%");
        fire("where %var.x% == 7 | play_sound sound=wrong", with("1 || 7"));
        fire("where %var.x% > 6 && '%phase%' == 'default' | damage amount=%var.x%", with("7"));
        fire("damage amount=%var.x%", with("many"));
        fire("run_command_as_console command='say %var.x%'", with("@a"));
        fire("run_command_as_console command='execute run %var.x%'", with("stop"));
        fire("run_command_as_console command='/give %var.x% stone'", with("ann"));
        server.tick(1);
        expect(server.happenings, "2 damage 7.0 to boss", (mode == Mode.FOLIA ? 7 : 6) + " command give ann stone");
        expectWarnings("must be a number", "must be one word", "cannot name a command");
    }

    @OnEveryServer
    void aFilesCommandsMustBeOnTheAllowList(Mode mode) throws Exception {
        write("config.yml", "allowed-commands: [particle, /Execute]");
        write("animations/pack.animation.json", """
                {"format_version": "1.8.0", "animations": {"animation.pack.a": {"animation_length": 1,
                  "sound_effects": {"0.0": {"effect": "ui.toast.in"}}, "particle_effects": {"0.0": {"effect": "minecraft:flame"}},
                  "timeline": {"0.05": ["/particle flame", "/op ann", "/execute as @a run kill", "mm:skill",
                    "cue:hit run_command_as_console command='ban ann'"]}}}}
                """);
        start(mode);
        expectWarnings("`op` is not among", "`kill` is not among", "`ban` is not among");
        play(boss, "pack/a");
        server.tick(3);
        expect(
                server.happenings,
                "0 sound minecraft:ui.toast.in at 0",
                "0 particle 1 FLAME at 0",
                (mode == Mode.FOLIA ? 2 : 1) + " command minecraft:execute as " + boss.getUniqueId()
                        + " at @s run particle flame");
        assertTrue(journal.lines.contains("1 boss effect script mm:skill"));
        expectWarnings("`op` is not among", "`kill` is not among", "`ban` is not among");
    }

    @OnEveryServer
    void aReloadRebuildsTheStagesAndKeepsDefinitionsAndPlaybacks(Mode mode) throws Exception {
        start(mode);
        List<String> calls = new CopyOnWriteArrayList<>();
        ActionStage freeze = new NamedStage(
                "Freeze",
                call -> calls.add(call.arguments() + " " + call.context().phase() + " "
                        + call.target().location().getY()));
        AnimationRegistration first = CuelineApi.registerActionStage(client, freeze);
        AnimationRegistration forgotten = CuelineApi.registerActionStage(client, new NamedStage("thaw", call -> {}));
        assertEquals(
                "action.register.duplicate_id",
                CuelineApi.registerActionStage(client, freeze).reasonKey());
        assertEquals(
                "action.register.invalid_id",
                CuelineApi.registerActionStage(client, new NamedStage("ignite", call -> {}))
                        .reasonKey());
        CuelineApi.onStageRegistryRebuilt(client, () -> calls.add("replaced"));
        CuelineApi.onStageRegistryRebuilt(client, () -> {
            throw new IllegalStateException("oops");
        });
        CuelineApi.addStageRegistryRebuildListener(client, () -> CuelineApi.registerActionStage(client, freeze));
        AnimationPlaybackHandle handle = play(boss, "hum");

        expect(reload(server.console), "Reloaded.");
        assertTrue(handle.playing());
        assertFalse(first.active() || forgotten.active());
        first.close();
        fire("freeze very hard ticks=%var.x%", with("40").phase("two"));
        expect(calls, "{=very hard, ticks=40} two 64.0");
        assertTrue(play(boss, "slam").playing());
        expectWarnings("A rebuild listener of Client failed");
    }
}
