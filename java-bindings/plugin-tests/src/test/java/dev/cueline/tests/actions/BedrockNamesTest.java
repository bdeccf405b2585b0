package dev.cueline.tests.actions;

import static org.junit.jupiter.api.Assertions.assertEquals;

import dev.cueline.simulation.Mode;
import dev.cueline.tests.support.OnEveryServer;
import dev.cueline.tests.support.ServerTest;
import java.util.List;

/** A Bedrock pack's sounds, particles and commands on a Java server. */
class BedrockNamesTest extends ServerTest {
    @OnEveryServer
    void namesAreTranslatedAndOneWithoutACounterpartIsReportedOnceAtLoad(Mode mode) throws Exception {
        write("bedrock-names.yml", "sounds: {mob.ogre.roar: entity.ravager.roar, random.pop: none}");
        write("animations/pack.animation.json", """
                {"format_version": "1.8.0", "animations": {"animation.pack.a": {"animation_length": 0.3,
                  "sound_effects": {"0.0": [{"effect": "mob.ogre.roar"}, {"effect": "random.pop"}]},
                  "particle_effects": {"0.05": [{"effect": "minecraft:mobflame_emitter"}, {"effect": "ogre:spark"}]},
                  "timeline": {"0.1": "cue:x play_sound sound=mob.warden.dig", "0.15": "/playsound random.fizz @a[r=16]"}}}}
                """);
        start(mode);
        expectWarnings("Java Edition has no particle `ogre:spark`");
        play(boss, "pack/a");
        server.tick(8);
        assertEquals(
                List.of(
                        "sound minecraft:entity.ravager.roar at 0",
                        "particle 1 FLAME at 0",
                        "sound minecraft:entity.warden.dig at 0",
                        "playsound block.fire.extinguish master @a[distance=..16]"),
                server.happenings.stream()
                        .map(line -> line.replaceFirst("^.*?((play)?sound |particle )", "$1"))
                        .toList());
        expectWarnings();
    }

    @OnEveryServer
    void aReloadHoldsBindingsAgainstTheServersOwnIds(Mode mode) throws Exception {
        start(mode);
        write("config.yml", """
                bindings:
                - {type: zombei, item: bwo, model: example_golm}
                - {id: a, block: bow, controller: block}
                """);
        reload(server.console);
        expectWarnings("did you mean `zombie`", "no item `bwo`", "did you mean `example_golem`", "no block `bow`");
    }
}
