package dev.cueline.tests.poses;

import static org.junit.jupiter.api.Assertions.assertArrayEquals;

import dev.cueline.api.AnimationDefinition;
import dev.cueline.simulation.Mode;
import dev.cueline.simulation.SimulatedMob;
import dev.cueline.tests.support.ServerTest;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.bukkit.Location;
import org.bukkit.entity.EntityType;

/** The boss is a smith. In tick 4 of {@code strike} his hammer falls, and its tip ends 2 blocks ahead and 1 up. */
abstract class SmithTest extends ServerTest {
    static String smith() throws Exception {
        return Files.readString(Path.of("../../tests/data/bones/smith.bbmodel"));
    }

    void startSmith(Mode mode) throws Exception {
        write("animations/smith.bbmodel", smith());
        start(mode);
        valueOf(on(boss).setModel("smith"));
    }

    /** Defines {@code blow}, whose line runs in each tick from the impact on. */
    void defineBlow(String line) {
        AnimationDefinition.builder("blow")
                .clip("smith/strike")
                .keyframe(4, "impact", line)
                .repeatEvery(1)
                .register(client);
    }

    SimulatedMob pig(String name, double x, double z) {
        SimulatedMob pig = server.world.spawn(name, EntityType.PIG, x);
        pig.z = z;
        return pig;
    }

    List<String> damages() {
        return server.happenings.stream()
                .filter(line -> line.contains("damage"))
                .toList();
    }

    static void expectAt(Location place, double x, double y, double z) {
        assertArrayEquals(new double[] {x, y, z}, new double[] {place.getX(), place.getY(), place.getZ()}, 1e-3);
    }
}
