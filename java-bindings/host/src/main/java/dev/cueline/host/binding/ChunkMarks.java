package dev.cueline.host.binding;

import static dev.cueline.host.binding.BlockGrid.CHUNK_BLOCKS;
import static java.nio.charset.StandardCharsets.UTF_8;

import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/**
 * The blocks of one chunk that a command has bound, as the chunk stores them.
 *
 * <p>The format is UTF-8, with a line {@code X Y Z ID} for each block, and X and Z counted within the chunk. Worlds hold
 * it, so it never changes. A line that cannot be read is left out.
 */
final class ChunkMarks {
    private static final Pattern LINE = Pattern.compile("(?m)^(1[0-5]|\\d) (-?\\d{1,4}) (1[0-5]|\\d) (.+)$");

    private record Place(int x, int y, int z) {
        static Place of(WorldBlock block) {
            return new Place(Math.floorMod(block.x(), CHUNK_BLOCKS), block.y(), Math.floorMod(block.z(), CHUNK_BLOCKS));
        }
    }

    private final BlockGrid grid;
    private final int chunkX;
    private final int chunkZ;
    private final Map<Place, String> ids = new LinkedHashMap<>();

    ChunkMarks(BlockGrid grid, int chunkX, int chunkZ) {
        this.grid = grid;
        this.chunkX = chunkX;
        this.chunkZ = chunkZ;
        byte[] bytes = grid.storedMarks(chunkX, chunkZ);
        if (bytes != null) {
            LINE.matcher(new String(bytes, UTF_8))
                    .results()
                    .forEach(line -> ids.put(
                            new Place(
                                    Integer.parseInt(line.group(1)),
                                    Integer.parseInt(line.group(2)),
                                    Integer.parseInt(line.group(3))),
                            line.group(4)));
        }
    }

    static ChunkMarks around(WorldBlock block) {
        return new ChunkMarks(block.grid(), BlockGrid.chunkOf(block.x()), BlockGrid.chunkOf(block.z()));
    }

    List<WorldBlock> blocks() {
        return ids.keySet().stream()
                .map(place -> grid.blockAt(chunkX * CHUNK_BLOCKS + place.x, place.y, chunkZ * CHUNK_BLOCKS + place.z))
                .toList();
    }

    @Nullable
    String idOf(WorldBlock block) {
        return ids.get(Place.of(block));
    }

    void mark(WorldBlock block, String id) {
        ids.put(Place.of(block), id);
        store();
    }

    /** Returns false if the block had no mark. */
    boolean unmark(WorldBlock block) {
        boolean wasMarked = ids.remove(Place.of(block)) != null;
        if (wasMarked) {
            store();
        }
        return wasMarked;
    }

    private void store() {
        String text = ids.entrySet().stream()
                .map(it -> it.getKey().x + " " + it.getKey().y + " " + it.getKey().z + " " + it.getValue() + "\n")
                .collect(Collectors.joining());
        grid.storeMarks(chunkX, chunkZ, text.isEmpty() ? null : text.getBytes(UTF_8));
    }
}
