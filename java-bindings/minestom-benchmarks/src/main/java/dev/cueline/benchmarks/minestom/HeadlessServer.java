package dev.cueline.benchmarks.minestom;

import java.util.List;
import java.util.function.Consumer;
import java.util.stream.IntStream;
import net.minestom.server.MinecraftServer;
import net.minestom.server.ServerFlag;
import net.minestom.server.ServerProcess;
import net.minestom.server.coordinate.Pos;
import net.minestom.server.entity.Entity;
import net.minestom.server.entity.EntityType;
import net.minestom.server.instance.Instance;

/** Minestom with no socket, ticked by its caller. */
final class HeadlessServer implements AutoCloseable {
    private static final int MARKERS_PER_CHUNK = 100;
    private static final int CHUNKS_PER_ROW = 32;

    private final ServerProcess process = MinecraftServer.updateProcess();

    HeadlessServer() {
        process.dispatcher().start();
    }

    /** Makes a world of the cheapest entities that Minestom ticks. */
    List<Entity> spawnMarkers(int count) {
        Instance world = process.instance().createInstanceContainer();
        List<Entity> markers = IntStream.range(0, count)
                .<Entity>mapToObj(number -> new Marker(world, number / MARKERS_PER_CHUNK))
                .toList();
        spreadSynchronization(markers);
        return markers;
    }

    /** Entities that spawn together would all send their positions on the same tick, which only some turns have. */
    void spreadSynchronization(List<Entity> entities) {
        overTicks(ServerFlag.ENTITY_SYNCHRONIZATION_TICKS, entities, Entity::synchronizeNextTick);
    }

    /** Gives each entity to {@code action} on one of the next ticks. Neighbours get different ticks. */
    void overTicks(int ticks, List<? extends Entity> entities, Consumer<Entity> action) {
        for (int phase = 0; phase < ticks; phase++) {
            for (int index = phase; index < entities.size(); index += ticks) {
                action.accept(entities.get(index));
            }
            tick();
        }
    }

    void tick() {
        process.ticker().tick(System.nanoTime());
    }

    @Override
    public void close() {
        process.dispatcher().shutdown();
    }

    private static final class Marker extends Entity {
        Marker(Instance world, int chunk) {
            super(EntityType.MARKER);
            setInstance(world, new Pos(16 * (chunk % CHUNKS_PER_ROW) + 8, 1, 16 * (chunk / CHUNKS_PER_ROW) + 8))
                    .join();
        }

        /** Minestom simulates an entity's movement even with its physics and gravity switched off. */
        @Override
        protected void movementTick() {}
    }
}
