package dev.cueline.tests.jobs;

import dev.cueline.simulation.Mode;
import dev.cueline.simulation.SimulatedServer;
import dev.cueline.simulation.SimulatedWorld;
import dev.cueline.tests.support.ServerTest;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.function.Consumer;
import java.util.stream.Stream;

/** A server whose owner has copied a folder of {@code examples} to {@code plugins/Cueline}. */
abstract class JobTest extends ServerTest {
    void startWith(String example, Mode mode) throws Exception {
        Path source = Path.of(System.getProperty("cueline.examples"), example);
        try (Stream<Path> paths = Files.walk(source)) {
            for (Path file : paths.filter(Files::isRegularFile).toList()) {
                write(source.relativize(file).toString(), Files.readString(file));
            }
        }
        start(mode);
        boss.remove();
    }

    /** Stops the server and starts another. {@code load} fills its world before the plugin is enabled. */
    void restart(Mode mode, Consumer<SimulatedWorld> load) throws Exception {
        stop();
        SimulatedWorld old = server.world;
        server = new SimulatedServer(mode, folder);
        server.world.loadChunksOf(old);
        load.accept(server.world);
        enable(mode);
        boss.remove();
    }

    /** The ticks of the journal's lines and the server's happenings that end so. */
    List<Integer> ticksOf(String ending) {
        return Stream.concat(List.copyOf(journal.lines).stream(), List.copyOf(server.happenings).stream())
                .filter(line -> line.endsWith(" " + ending))
                .map(line -> Integer.parseInt(line.split(" ", 2)[0]))
                .toList();
    }

    /** Ticks until the next line that ends so, and returns its tick. */
    int tickUntil(String ending) {
        int before = ticksOf(ending).size();
        for (int tick = 0; tick < 300; tick++) {
            server.tick(1);
            if (ticksOf(ending).size() > before) {
                return ticksOf(ending).get(before);
            }
        }
        throw new AssertionError("no " + ending + " in " + journal.lines + server.happenings);
    }
}
