package dev.cueline.benchmarks.plugin;

import dev.cueline.benchmarks.server.AddedCost;
import dev.cueline.simulation.Mode;
import dev.cueline.simulation.PluginLoader;
import dev.cueline.simulation.SimulatedServer;
import java.io.IOException;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import java.util.Locale;
import java.util.stream.IntStream;
import org.bukkit.entity.Entity;
import org.bukkit.entity.EntityType;

/** Takes the plugin's jar, a folder for its data, and {@code paper} or {@code folia}, and prints what the loop adds. */
public final class PluginLoops {
    private static final int ENTITIES = 10_000;
    /** Narrow enough for one region of Folia. */
    private static final int WIDTH_BLOCKS = 256;

    private static final Duration WARM_UP = Duration.ofSeconds(5);
    private static final Duration MEASUREMENT = Duration.ofSeconds(12);

    private PluginLoops() {}

    public static void main(String[] arguments) throws IOException, ReflectiveOperationException {
        String name = arguments[2];
        Mode mode = Mode.valueOf(name.toUpperCase(Locale.ROOT));
        try (PluginLoader loader = new PluginLoader(
                        Path.of(arguments[0]),
                        mode,
                        PluginLoops.class.getClassLoader(),
                        className -> className.startsWith("dev.cueline.api."));
                SimulatedServer server = new SimulatedServer(mode, Path.of(arguments[1]))) {
            List<Entity> mobs = IntStream.range(0, ENTITIES)
                    .<Entity>mapToObj(index -> server.world.spawn("mob", EntityType.ZOMBIE, index % WIDTH_BLOCKS))
                    .toList();
            new AddedCost(() -> server.tick(1), ENTITIES)
                    .of(name + "_tasks", new ChainedTasks(server, mode, mobs))
                    .of(name + "_play", new PackagedPlugin(server, loader.newPlugin(), mobs))
                    .print(name + "_bare", WARM_UP, MEASUREMENT);
            if (!server.warnings.isEmpty()) {
                throw new IllegalStateException("the plugin warned: " + server.warnings);
            }
        }
    }
}
