package dev.cueline.benchmarks.minestom;

import dev.cueline.arena.Arena;
import dev.cueline.arena.Wanderer;
import dev.cueline.benchmarks.server.AddedCost;
import java.time.Duration;
import java.util.List;
import java.util.stream.Stream;
import net.minestom.server.entity.Entity;
import net.minestom.server.instance.Instance;

/** Prints what Cueline adds to the tick of the arena's crowd. Run it from the repository's root. */
public final class Wanderers {
    private static final int MOBS = 5_000;
    private static final int STRIDE_TICKS = 20;
    private static final Duration WARM_UP = Duration.ofSeconds(8);
    private static final Duration MEASUREMENT = Duration.ofSeconds(24);

    private Wanderers() {}

    public static void main(String[] arguments) {
        try (HeadlessServer server = new HeadlessServer()) {
            Instance world = Arena.flatWorld();
            List<Entity> mobs = Stream.<Entity>generate(() -> Wanderer.spawnIn(world))
                    .limit(MOBS)
                    .toList();
            server.spreadSynchronization(mobs);
            Hosted preset = new Hosted(
                    List.of(Arena.EXTRAS),
                    host -> server.overTicks(STRIDE_TICKS, mobs, mob -> host.attach(mob, "mob", "wanderer")));
            new AddedCost(server::tick, MOBS)
                    .ofIrregular("minestom_crowd", preset)
                    .print("minestom_crowd_bare", WARM_UP, MEASUREMENT);
        }
    }
}
