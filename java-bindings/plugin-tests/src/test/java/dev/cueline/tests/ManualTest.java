package dev.cueline.tests;

import static org.junit.jupiter.api.Assertions.assertEquals;

import dev.cueline.manual.Page;
import dev.cueline.simulation.Mode;
import dev.cueline.simulation.SimulatedPlayer;
import dev.cueline.tests.support.ServerTest;
import java.io.File;
import java.net.URL;
import java.net.URLClassLoader;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.bukkit.entity.EntityType;
import org.bukkit.event.player.PlayerInteractEntityEvent;
import org.bukkit.plugin.java.JavaPlugin;
import org.junit.jupiter.api.Test;

/** The code in the manual, taken from the pages themselves. */
class ManualTest extends ServerTest {
    @Test
    void theReadmesStepsForServerOwnersEndInASlam() throws Exception {
        start(Mode.PAPER);
        SimulatedPlayer ann = server.world.join("ann", 0);
        boss.z = 3;
        String slam = new Page("../README.md").blocks("yaml").get(2);
        // The test's own plugin already defines `slam`.
        server.disable(client);
        write("animations/slam.yml", slam);
        reload(ann);
        expect(command(ann, "play look slam"), "Done for 1 of 1.");
        server.tick(31);
        expect(server.happenings, "1 sound minecraft:entity.ravager.roar at 0", "13 damage 6.0 by boss to ann");
    }

    @Test
    void thePluginApiPageCompilesAndItsPluginStomps() throws Exception {
        new Page("developers/plugin-api.md").compile("""
                import dev.cueline.api.event.*;
                import dev.cueline.api.pose.*;
                import java.util.*;
                import org.bukkit.entity.Entity;
                import org.bukkit.util.Vector;
                %s
                class Blocks {
                    void building(JavaPlugin plugin) { %s }
                    void steering(JavaPlugin plugin, Entity troll) { %s }
                    void controllers(JavaPlugin plugin, Entity troll) { %s }
                    void saving(JavaPlugin plugin, Entity troll, Entity twin) { %s }
                    %s
                    void listening(JavaPlugin plugin) { %s }
                    void stages(JavaPlugin plugin) { %s }
                    void poses(JavaPlugin plugin) { %s }
                }
                """, folder.resolve("Trolls.java"));
        start(Mode.PAPER);
        URL[] classes = {folder.toUri().toURL()};
        try (URLClassLoader loader = new URLClassLoader(classes, getClass().getClassLoader())) {
            Class<? extends JavaPlugin> trolls = loader.loadClass("Trolls").asSubclass(JavaPlugin.class);
            server.enable("Trolls", trolls.getConstructor().newInstance());
            SimulatedPlayer ann = server.world.join("ann", 3);
            server.at(0, () -> server.call(new PlayerInteractEntityEvent(ann, boss)));
            server.tick(31);
        }
        expect(server.happenings, "0 sound minecraft:entity.ravager.roar at 0", "12 damage 6.0 by boss to ann");
    }

    @Test
    void theJavaLibraryPageCompilesAndItsHostsReachTheKeyframe() throws Exception {
        new Page("developers/java-api.md").compile("""
                import dev.cueline.*;

                class Blocks {
                    public static void main(String[] arguments) { %s }
                    void sequences(Owner plugin, Actor boss) { %s }
                    void saving(Engine engine, Owner plugin, Actor boss) { %s }
                    void poses(KeyframeEvent event) { %s }
                    void stepping(Batch batch, Iterable<Mob> mobsOfThisRegion, Fact IS_MOVING) { %s }

                    abstract static class Mob {
                        Actor actor;
                        abstract boolean startedOrStopped();
                        abstract boolean isMoving();
                    }
                }
                """, folder.resolve("Blocks.java"), PLUGIN_JAR);
        assertEquals("boss impact", outputOf("Blocks"));
        assertEquals("tick 12 keyframe impact", outputOf(System.getProperty("cueline.examples") + "/java/Slam.java"));
    }

    private String outputOf(String program) throws Exception {
        String java = Path.of(System.getProperty("java.home"), "bin", "java").toString();
        String classPath = PLUGIN_JAR + File.pathSeparator + folder;
        Process process = new ProcessBuilder(java, "--enable-native-access=ALL-UNNAMED", "-cp", classPath, program)
                .redirectError(folder.resolve("errors").toFile())
                .start();
        String output = new String(process.getInputStream().readAllBytes(), StandardCharsets.UTF_8);
        assertEquals(0, process.waitFor(), Files.readString(folder.resolve("errors")));
        return output.strip();
    }

    @Test
    void theConfigOfThePluginPageIsReadAndBinds() throws Exception {
        List<String> configs = new Page("owners/plugin.md").blocks("yaml");
        assertEquals(1, configs.size());
        write("config.yml", configs.get(0));
        write("animations/models.yml", """
                models:
                  golem: &clips {idle: {duration: 9}}
                  tom: *clips
                  hero: *clips
                """);
        start(Mode.PAPER);
        server.world.spawn("tagged", EntityType.IRON_GOLEM, 0, "boss");
        server.world.join("ann", 3);
        server.tick(3);
        expect(sortedPlays(), "ann play idle", "tagged play idle");
    }
}
