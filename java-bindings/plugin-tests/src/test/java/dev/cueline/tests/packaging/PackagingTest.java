package dev.cueline.tests.packaging;

import static org.junit.jupiter.api.Assertions.assertThrows;
import static org.junit.jupiter.api.Assertions.assertTrue;

import dev.cueline.simulation.Mode;
import dev.cueline.simulation.PluginLoader;
import dev.cueline.simulation.SimulatedPlayer;
import dev.cueline.simulation.SimulatedServer;
import dev.cueline.tests.support.OnEveryServer;
import dev.cueline.tests.support.ServerTest;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.zip.ZipEntry;
import java.util.zip.ZipFile;
import org.bukkit.entity.EntityType;
import org.junit.jupiter.api.Test;

/** The jars as a server gets them. */
class PackagingTest extends ServerTest {
    @Test
    void thePluginJarHasTheApiAndTheNativeLibraryAndNoServerClass() throws IOException {
        try (ZipFile jar = new ZipFile(PLUGIN_JAR.toFile())) {
            List<String> names = jar.stream().map(ZipEntry::getName).toList();
            assertTrue(names.contains("dev/cueline/api/CuelineApi.class"));
            assertTrue(names.stream().anyMatch(name -> name.matches("dev/cueline/natives/.+/.*cueline\\..+")));
            expect(names.stream()
                    .filter(name -> name.endsWith(".class") && !name.startsWith("dev/cueline/"))
                    .toList());
        }
        assertThrows(ClassNotFoundException.class, () -> Class.forName("dev.cueline.Engine"));
    }

    /** Here nothing comes from the class path: the example gets the API from the plugin's jar. */
    @OnEveryServer
    void theExampleBossSlamsUnlessItIsStaggered(Mode mode) throws Exception {
        server = new SimulatedServer(mode, folder);
        try (PluginLoader plugin = new PluginLoader(PLUGIN_JAR, mode, getClass().getClassLoader(), name -> false);
                PluginLoader example = new PluginLoader(
                        Path.of(System.getProperty("cueline.boss.jar")), mode, plugin, name -> false)) {
            server.enable("Cueline", plugin.newPlugin());
            server.enable("CuelineBoss", example.newPlugin());
            boss = server.world.spawn("boss", EntityType.IRON_GOLEM, 0, "boss");
            SimulatedPlayer ann = server.world.join("ann", 3);
            // The last hit comes just as the immunity from the one before it ends.
            for (int ticksUntilNextHit : new int[] {40, 10, 40}) {
                boss.hit(1, ann);
                server.tick(ticksUntilNextHit);
            }
            server.shutDown();
        }
        expect(
                server.happenings.stream()
                        .filter(line -> !line.endsWith("to boss"))
                        .toList(),
                "0 sound minecraft:entity.wither.shoot at 0",
                "12 particle 1 EXPLOSION at 0",
                "12 damage 6.0 by boss to ann",
                "40 sound minecraft:entity.wither.shoot at 0",
                "50 bar §eStaggered! to ann");
    }
}
