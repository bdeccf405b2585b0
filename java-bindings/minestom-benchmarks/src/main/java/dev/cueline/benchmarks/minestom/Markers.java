package dev.cueline.benchmarks.minestom;

import static dev.cueline.benchmarks.workload.Timelines.PERIOD_TICKS;

import dev.cueline.benchmarks.server.AddedCost;
import dev.cueline.benchmarks.server.Way;
import dev.cueline.minestom.MinestomHost;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import java.util.function.BiConsumer;
import net.minestom.server.MinecraftServer;
import net.minestom.server.entity.Entity;

/** Takes a number of markers and the names of ways, and prints what each adds. Run it from the repository's root. */
public final class Markers {
    private static final Path FILE = Path.of("java-bindings/minestom-benchmarks/markers.yml");
    private static final Duration WARM_UP = Duration.ofSeconds(6);
    private static final Duration MEASUREMENT = Duration.ofSeconds(24);

    private final HeadlessServer server;
    private final List<Entity> markers;

    private Markers(HeadlessServer server, int count) {
        this.server = server;
        markers = server.spawnMarkers(count);
    }

    public static void main(String[] arguments) {
        int count = Integer.parseInt(arguments[0]);
        try (HeadlessServer server = new HeadlessServer()) {
            Markers markers = new Markers(server, count);
            AddedCost cost = new AddedCost(server::tick, count);
            for (String way : List.of(arguments).subList(1, arguments.length)) {
                cost.of("minestom_" + way + "_" + count, markers.wayNamed(way));
            }
            cost.print("minestom_bare_" + count, WARM_UP, MEASUREMENT);
        }
    }

    private Way wayNamed(String name) {
        return switch (name) {
            case "entity_tasks" -> new ScheduledTasks(server, markers, Entity::scheduler);
            case "global_tasks" -> new ScheduledTasks(server, markers, _ -> MinecraftServer.getSchedulerManager());
            case "play" -> hosted((host, marker) -> host.play(marker, "sway"));
            case "mob" -> hosted((host, marker) -> host.attach(marker, "mob", "marker"));
            default ->
                throw new IllegalArgumentException(
                        "no way is named " + name + ": there are entity_tasks, global_tasks, play and mob");
        };
    }

    /** The first pass has the host meet the entities in spawn order, so that those of one phase are not neighbours. */
    private Way hosted(BiConsumer<MinestomHost, Entity> restart) {
        return new Hosted(List.of(FILE), host -> {
            markers.forEach(marker -> restart.accept(host, marker));
            server.overTicks(PERIOD_TICKS, markers, marker -> restart.accept(host, marker));
        });
    }
}
