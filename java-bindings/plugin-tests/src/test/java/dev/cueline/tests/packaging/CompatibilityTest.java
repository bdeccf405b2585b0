package dev.cueline.tests.packaging;

import static org.junit.jupiter.api.Assertions.assertEquals;

import dev.cueline.simulation.Mode;
import dev.cueline.simulation.SimulatedMob;
import dev.cueline.tests.support.ServerTest;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Collection;
import java.util.List;
import java.util.SortedSet;
import java.util.stream.Collectors;
import org.bukkit.entity.EntityType;
import org.junit.jupiter.api.Test;

/** Holds the packaged plugin to what earlier releases promised. */
class CompatibilityTest extends ServerTest {
    private static final Path FROZEN = Path.of(System.getProperty("cueline.compatibility"));

    @Test
    void theJavaApiIsTheRecordedOne() throws Exception {
        Path list = FROZEN.resolve("java-api.txt");
        List<String> recorded = Files.readAllLines(list);
        SortedSet<String> current = Signatures.of(PLUGIN_JAR);
        assertEquals("", linesOnlyIn(recorded, current), "Removing or changing these breaks programs");
        if (Boolean.getBoolean("cueline.recordSignatures")) {
            Files.write(list, current);
        } else {
            assertEquals("", linesOnlyIn(current, recorded), "If these are to stay for ever, run `make signatures`");
        }
    }

    private static String linesOnlyIn(Collection<String> lines, Collection<String> others) {
        return lines.stream().filter(line -> !others.contains(line)).collect(Collectors.joining("\n"));
    }

    @Test
    void aFirstConfigStillBindsAndAllowsWhatItDid() throws Exception {
        write("config.yml", Files.readString(FROZEN.resolve("format-1/config.yml")));
        for (String file : List.of("animations.yml", "squire.yml", "graph.yml")) {
            write("animations/" + file, Files.readString(FROZEN.resolve("format-1/" + file)));
        }
        write("animations/greet.yml", """
                animations:
                  greet: {duration: 1, keyframes: [{tick: 0, action: "run_command_as_console command='say hi'"}]}
                """);
        start(Mode.PAPER);
        SimulatedMob percy = server.world.spawn("percy", EntityType.PIG, 0);
        percy.customName = "Percy";
        server.world.spawn("nameless", EntityType.PIG, 0);
        server.world.spawn("rex", EntityType.ZOMBIE, 0, "hound");
        play(boss, "greet");
        server.tick(3);
        expect(sortedPlays(), "boss play greet", "percy play stand", "rex play stand");
        expect(server.happenings, "0 command say hi");
        // A file may get notes and warnings, but no error.
        server.warnings.removeIf(line -> line.startsWith("note[") || line.startsWith("warning["));
    }
}
