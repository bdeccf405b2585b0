package dev.cueline.host.binding;

import static dev.cueline.host.binding.BlockGrid.CHUNK_BLOCKS;

import dev.cueline.host.config.Area;
import dev.cueline.host.config.BindingRule;
import dev.cueline.host.log.ProblemLog;
import java.util.List;
import java.util.Objects;
import java.util.Queue;
import java.util.concurrent.ConcurrentLinkedQueue;
import java.util.function.Consumer;

/** Finds the blocks that a rule may match, a few thousand places in each tick. It loads no chunk. */
final class BlockSearch {
    private static final int MAX_PLACES_PER_TICK = 4096;
    /** What the smallest task counts as, since on Folia each is handed to a region. */
    private static final int LEAST_PLACES_PER_TASK = 16;

    /** Work within the chunk of {@code anchor}, for the thread that owns it. */
    private record Task(WorldBlock anchor, int places, Runnable work) {}

    private final Consumer<WorldBlock> onFound;
    private final ProblemLog problems;
    private final Queue<Task> tasks = new ConcurrentLinkedQueue<>();

    /** {@code onFound} hears of each block on its owner thread. */
    BlockSearch(Consumer<WorldBlock> onFound, ProblemLog problems) {
        this.onFound = onFound;
        this.problems = problems;
    }

    void addBlock(WorldBlock block) {
        tasks.add(new Task(block, 1, () -> onFound.accept(block.base())));
    }

    void addChunk(BlockGrid grid, int chunkX, int chunkZ, List<BindingRule> rules) {
        int west = chunkX * CHUNK_BLOCKS;
        int north = chunkZ * CHUNK_BLOCKS;
        Runnable readMarks = () -> new ChunkMarks(grid, chunkX, chunkZ).blocks().forEach(onFound);
        tasks.add(new Task(grid.blockAt(west, 0, north), 1, readMarks));
        for (BindingRule rule : rules) {
            for (Area area : rule.within()) {
                Area part = new Area(
                        area.world(),
                        Math.max(area.minX(), west),
                        area.minY(),
                        Math.max(area.minZ(), north),
                        Math.min(area.maxX(), west + CHUNK_BLOCKS - 1),
                        area.maxY(),
                        Math.min(area.maxZ(), north + CHUNK_BLOCKS - 1));
                if (part.minX() <= part.maxX() && part.minZ() <= part.maxZ() && grid.isNamed(area.world())) {
                    addColumn(grid, part, Objects.requireNonNull(rule.block()));
                }
            }
        }
    }

    /** Cuts the part of an area that is in one chunk into slices that each fit a tick. */
    private void addColumn(BlockGrid grid, Area column, String type) {
        int placesPerLayer = (column.maxX() - column.minX() + 1) * (column.maxZ() - column.minZ() + 1);
        int layers = MAX_PLACES_PER_TICK / placesPerLayer;
        for (long bottom = column.minY(); bottom <= column.maxY(); bottom += layers) {
            int lowest = (int) bottom;
            int height = (int) Math.min(layers, column.maxY() - bottom + 1);
            tasks.add(new Task(
                    grid.blockAt(column.minX(), 0, column.minZ()),
                    placesPerLayer * height,
                    () -> search(grid, column, lowest, height, type)));
        }
    }

    private void search(BlockGrid grid, Area column, int lowest, int height, String type) {
        for (int layer = 0; layer < height; layer++) {
            for (int z = column.minZ(); z <= column.maxZ(); z++) {
                for (int x = column.minX(); x <= column.maxX(); x++) {
                    if (type.equals(grid.typeAt(x, lowest + layer, z))) {
                        onFound.accept(grid.blockAt(x, lowest + layer, z));
                    }
                }
            }
        }
    }

    boolean isDone() {
        return tasks.isEmpty();
    }

    /** Call it once a tick, from one thread at a time. It need own nothing. */
    void tick() {
        int placesLeft = MAX_PLACES_PER_TICK;
        for (Task next = tasks.peek(); next != null && next.places <= placesLeft; next = tasks.peek()) {
            Task task = tasks.remove();
            placesLeft -= Math.max(task.places, LEAST_PLACES_PER_TASK);
            if (task.anchor.isOwned()) {
                run(task);
            } else {
                task.anchor.runOnOwner(() -> run(task));
            }
        }
    }

    private void run(Task task) {
        try {
            if (task.anchor.isLoaded()) {
                task.work.run();
            }
        } catch (RuntimeException | LinkageError failure) {
            problems.failed("The search for blocks", failure);
        }
    }
}
