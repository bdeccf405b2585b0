package dev.cueline.host.actions;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import dev.cueline.ActionLine;
import dev.cueline.Stage;
import dev.cueline.host.support.FakeObject;
import dev.cueline.host.support.ServiceTest;
import dev.cueline.host.tracking.PlaybackContext;
import java.io.IOException;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

/** Every stage in the engine's table does its job here. The mob stands at x=0, a pig at 2 and the player ann at 3. */
class BuiltinStagesTest extends ServiceTest {
    /** A line that uses {@code stage}, and what it must do to the world within two ticks. */
    record Sample(String stage, String line, List<String> changes) {
        Sample(String stage, String line, String... changes) {
            this(stage, line, List.of(changes));
        }
    }

    private static final String BOTH = "nearby radius=5 limit=0 include_players=true";

    static Stream<Sample> samples() {
        return Stream.of(
                new Sample("self", "self | heal amount=1", "mob: heal 1.0"),
                new Sample("origin", "origin | play_sound sound=bell", "x=0: sound bell master 1.0 1.0"),
                new Sample("inherited", "inherited | heal amount=1", "ann: heal 1.0"),
                new Sample(
                        "offset", "offset z=4 relative=true | play_sound sound=bell", "x=4: sound bell master 1.0 1.0"),
                new Sample("nearby", "nearby radius=5 limit=0 | heal amount=1", "pig: heal 1.0"),
                new Sample("nearby_players", "nearby_players radius=5 | heal amount=1", "ann: heal 1.0"),
                new Sample("looking_at", "looking_at | heal amount=1", "pig: heal 1.0"),
                new Sample("hitbox", "hitbox bone=arm | heal amount=1", "pig: heal 1.0"),
                new Sample("hitbox", "hitbox bone=hand radius=1.5 | heal amount=1", "pig: heal 1.0", "ann: heal 1.0"),
                new Sample("hitbox", "hitbox bone=hand radius=1.5 limit=1 | heal amount=1", "pig: heal 1.0"),
                new Sample("hitbox", "hitbox bone=hand radius=1.5 type=player | heal amount=1", "ann: heal 1.0"),
                new Sample("cone", "cone radius=5 angle=30 | heal amount=1", "pig: heal 1.0", "ann: heal 1.0"),
                new Sample("cone", "cone radius=5 angle=30 include_players=false | heal amount=1", "pig: heal 1.0"),
                new Sample("at", "at bone=hand | play_sound sound=bell", "x=2: sound bell master 1.0 1.0"),
                new Sample("target", "target | heal amount=1", "ann: heal 1.0"),
                new Sample("attacker", "attacker | heal amount=1", "ann: heal 1.0"),
                new Sample("face", "target | face", "mob: face -90"),
                new Sample(
                        "launch_projectile",
                        "target | launch_projectile type=arrow gravity=false",
                        "x=0: launch arrow 1.5,0.0,0.0"),
                new Sample("summon", "target | summon type=zombie tags=a,b", "x=3: spawn zombie [a, b]"),
                new Sample("teleport", "target | teleport", "mob: teleport 3.0"),
                new Sample("teleport", "target | teleport who=targets", "ann: teleport 0.0"),
                new Sample("where", BOTH + " | where q.distance > 2.5 | heal amount=1", "ann: heal 1.0"),
                new Sample("chance", "chance 100% | heal amount=1", "mob: heal 1.0"),
                new Sample("chance", "chance 0% | heal amount=1"),
                new Sample("limit", BOTH + " | limit 1 | heal amount=1", "pig: heal 1.0"),
                new Sample(
                        "sort_by",
                        BOTH + " | sort_by distance order=desc | heal amount=1",
                        "ann: heal 1.0",
                        "pig: heal 1.0"),
                new Sample(
                        "after",
                        "heal amount=1 | after 1 | heal amount=2 | after 1 | heal amount=3",
                        "mob: heal 1.0",
                        "mob: heal 2.0"),
                new Sample("play_sound", "play_sound sound=bell volume=3 pitch=0.5", "mob: sound bell master 3.0 0.5"),
                new Sample(
                        "spawn_particle",
                        "spawn_particle particle=ash count=3 offset_y=2 extra=0.5",
                        "mob: particle ash 3 0.0,2.0,0.0 0.5"),
                new Sample("damage", "inherited | damage amount=6", "ann: damage 6.0 by mob"),
                new Sample("heal", "heal amount=2.5", "mob: heal 2.5"),
                new Sample("knockback", "inherited | knockback strength=2 up=0.5", "ann: push 2.0,0.5,0.0"),
                new Sample("ignite", "ignite duration=2s", "mob: ignite 40"),
                new Sample(
                        "give_potion_effect",
                        "give_potion_effect type=speed level=2 duration=9 icon=false",
                        "mob: effect speed 2 9 false true false"),
                new Sample("send_message", "send_message text=hi", "mob: message hi"),
                new Sample(
                        "send_title", "send_title title=hi subtitle=there fade_out=5", "mob: title hi there 10 40 5"),
                new Sample("send_action_bar", "send_action_bar text=hi", "mob: bar hi"),
                new Sample("run_command_as_console", "run_command_as_console command='/say hi'", "mob: command say hi"),
                new Sample("play_animation", "inherited | play_animation glow", "ann: ignite 7"),
                new Sample("set_state", "inherited | set_state kneel layer=body", "ann: limit 0.5 true"),
                new Sample("set_variable", "set_variable name=rage value=4 | heal amount=%var.rage%", "mob: heal 4.0"));
    }

    static Stream<Sample> samplesOutOfRange() {
        return Stream.of(
                new Sample("offset", "offset x=-500 | play_sound sound=bell", "x=-64: sound bell master 1.0 1.0"),
                new Sample(
                        "play_sound", "play_sound sound=bell volume=500 pitch=-1", "mob: sound bell master 64.0 0.0"),
                new Sample(
                        "spawn_particle",
                        "spawn_particle particle=ash count=5000 offset_x=500 extra=500",
                        "mob: particle ash 1000 64.0,0.0,0.0 100.0"),
                new Sample("damage", "damage amount=-5", "mob: damage 0.0 by mob"),
                new Sample("heal", "heal amount=5000000000", "mob: heal 1.0E9"),
                new Sample("knockback", "inherited | knockback strength=-9 up=9", "ann: push -3.9,3.9,0.0"),
                new Sample(
                        "give_potion_effect",
                        "give_potion_effect type=speed level=500 duration=9",
                        "mob: effect speed 256 9 false true true"));
    }

    @Test
    void everyBuiltinStageHasASample() {
        assertEquals(
                Set.copyOf(Stage.builtinNames()),
                Stream.concat(samples().map(Sample::stage), Stream.of("set_open"))
                        .collect(Collectors.toSet()));
    }

    /** This world has no blocks. The tests of each server open its doors. */
    @Test
    void setOpenRefusesAnEntity() {
        fire("set_open", service.plainContext());
        expectWarning("the target is not a block");
    }

    @ParameterizedTest
    @MethodSource({"samples", "samplesOutOfRange"})
    void aSampleHasItsEffect(Sample sample) throws IOException {
        assertTrue(ActionLine.parse(sample.line).stages().stream()
                .anyMatch(stage -> stage.name().equals(sample.stage)));
        world.spawn("pig", 2);
        FakeObject ann = world.join("ann", 3);
        load("glow.yml", "animations: {glow: {duration: 1, keyframes: [{tick: 0, action: ignite duration=7}]}}");
        load(
                "squire.yml",
                "body: {states: {kneel: {animation: walk, when: false, moveLimit: 0.5}, idle: {animation: idle}}}");
        entities.change(ann, tracked -> tracked.attach(service.owner(), "squire", "troll"));
        load("reacher.bbmodel", """
                {"meta": {"format_version": "4.10"},
                 "elements": [{"uuid": "c", "from": [-4, -4, -40], "to": [4, 4, 0]}],
                 "outliner": [{"name": "arm", "children": ["c", {"name": "hand", "origin": [0, 0, -32]}]}]}
                """);
        entities.change(mob, tracked -> tracked.setModel(service.owner(), "reacher"));
        mob.target = ann;
        mob.lastAttacker = ann;
        service.commands()
                .trust(service.owner(), "line", sample.line.contains("command") ? Set.of() : Set.of(sample.line));
        service.commands().allow(Set.of("say"), "the list");

        fire(sample.line, new PlaybackContext(service.owner(), null, List.of(ann), null, "default", Map.of(), null));
        tick(1);

        assertEquals(sample.changes, world.changes);
    }
}
