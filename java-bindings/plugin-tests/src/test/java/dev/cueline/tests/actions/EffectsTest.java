package dev.cueline.tests.actions;

import static org.junit.jupiter.api.Assertions.assertEquals;

import dev.cueline.newer.Spell;
import dev.cueline.simulation.Mode;
import dev.cueline.tests.support.OnEveryServer;
import dev.cueline.tests.support.ServerTest;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.bukkit.Color;
import org.bukkit.Particle;
import org.bukkit.Vibration;
import org.bukkit.block.data.BlockData;
import org.bukkit.inventory.ItemStack;

/** Sounds with their category, and particles with their data. */
class EffectsTest extends ServerTest {

    private static String hex(Color color) {
        return String.format("%06x", color.asRGB());
    }

    private static String describe(Object data) {
        if (data instanceof Color color) {
            return hex(color);
        } else if (data instanceof Particle.DustTransition dust) {
            return hex(dust.getColor()) + " to " + hex(dust.getToColor()) + " " + dust.getSize();
        } else if (data instanceof Particle.DustOptions dust) {
            return hex(dust.getColor()) + " " + dust.getSize();
        } else if (data instanceof Spell spell) {
            return hex(spell.color()) + " " + spell.power();
        } else if (data instanceof Particle.Trail trail) {
            return hex(trail.getColor()) + " to x=" + trail.getTarget().getX() + " in " + trail.getDuration();
        } else if (data instanceof Vibration wave
                && wave.getDestination() instanceof Vibration.Destination.BlockDestination end) {
            return "to x=" + end.getLocation().getX() + " in " + wave.getArrivalTime();
        } else if (data instanceof BlockData block) {
            return block.getAsString();
        }
        return data instanceof ItemStack item ? item.getType().name() : data.toString();
    }

    private String dataOf(String arguments) {
        server.world.particleData.clear();
        fire("offset x=4 | spawn_particle particle=" + arguments);
        return server.world.particleData.stream().map(EffectsTest::describe).collect(Collectors.joining());
    }

    @OnEveryServer
    void aSoundGoesToTheSliderOfItsCategory(Mode mode) throws Exception {
        start(mode);
        fire(Stream.of("master music record weather block hostile neutral player ambient voice".split(" ", -1))
                .map(category -> "play_sound sound=a category=" + category)
                .collect(Collectors.joining(" | ")));
        assertEquals(
                Stream.of(
                                "",
                                " in MUSIC",
                                " in RECORDS",
                                " in WEATHER",
                                " in BLOCKS",
                                " in HOSTILE",
                                " in NEUTRAL",
                                " in PLAYERS",
                                " in AMBIENT",
                                " in VOICE")
                        .map(category -> "0 sound minecraft:a" + category + " at 0")
                        .toList(),
                server.happenings);
    }

    @OnEveryServer
    void aParticleTakesTheDataThatIsWritten(Mode mode) throws Exception {
        start(mode);
        assertEquals("ff8800 2.5", dataOf("dust color=#FF8800 size=2.5"));
        assertEquals("ff0000 to 0000ff 1.0", dataOf("dust_color_transition color=#ff0000 to_color=#0000ff"));
        assertEquals("00ff00", dataOf("flash color=#00ff00"));
        assertEquals("00ff00 1.0", dataOf("effect color=#00ff00"));
        assertEquals("minecraft:lava[level=2]", dataOf("block block='LAVA[level=2]'"));
        assertEquals("BREAD", dataOf("item item=minecraft:bread"));
        assertEquals("123456 to x=0.0 in 40", dataOf("trail color=#123456 duration=2s"));
        assertEquals("to x=0.0 in 1", dataOf("vibration duration=0"));
    }

    @OnEveryServer
    void dataHasDefaultsAndIsIgnoredByAParticleThatTakesNone(Mode mode) throws Exception {
        start(mode);
        assertEquals("ffffff 1.0", dataOf("dust"));
        assertEquals("minecraft:stone", dataOf("block"));
        assertEquals("1.0", dataOf("dragon_breath"));
        assertEquals("0.0", dataOf("sculk_charge"));
        assertEquals("", dataOf("flame color=#ff0000"));
        assertEquals(5, server.happenings.size());
    }

    @OnEveryServer
    void anUnknownBlockOrItemIsNamedInAWarning(Mode mode) throws Exception {
        start(mode);
        assertEquals(
                "",
                dataOf("block block=bread")
                        + dataOf("block block='stone[x'")
                        + dataOf("item item=lava")
                        + dataOf("item item=air"));
        expectWarnings("no block `bread`", "no block `stone[x`", "no item `lava`", "no item `air`");
    }

    @OnEveryServer
    void aClipCanShowEveryParticle(Mode mode) throws Exception {
        String effects = Stream.of(Particle.values())
                .map(it -> "{\"effect\": \"" + it.getKey() + "\"}")
                .collect(Collectors.joining(","));
        write("animations/pack.animation.json", """
                {"format_version": "1.8.0", "animations": {"animation.pack.a": {"animation_length": 1,
                  "particle_effects": {"0.0": [%s]}}}}
                """.formatted(effects));
        start(mode);
        play(boss, "pack/a");
        server.tick(1);
        assertEquals(
                Stream.of(Particle.values())
                        .map(it -> "0 particle 1 " + it + " at 0")
                        .toList(),
                server.happenings);
    }
}
