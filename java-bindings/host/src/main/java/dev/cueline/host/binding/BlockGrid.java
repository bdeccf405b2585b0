package dev.cueline.host.binding;

import org.jspecify.annotations.Nullable;

/**
 * The blocks of one world. Any thread may call {@link #isNamed} and {@link #blockAt}. The rest is for the thread that
 * owns the place and, apart from {@link #isLoaded}, for a chunk that is loaded.
 */
public interface BlockGrid {
    int CHUNK_BLOCKS = 16;

    static int chunkOf(int coordinate) {
        return Math.floorDiv(coordinate, CHUNK_BLOCKS);
    }

    /** Whether config.yml means this world by that name. */
    boolean isNamed(String name);

    WorldBlock blockAt(int x, int y, int z);

    boolean isLoaded(int chunkX, int chunkZ);

    /** The block's id without its namespace. */
    String typeAt(int x, int y, int z);

    /** Whether the block is the top of a door. */
    boolean isUpperHalf(int x, int y, int z);

    /** The bytes that {@link #storeMarks} has left with a chunk, in this run or an earlier one. */
    byte @Nullable [] storedMarks(int chunkX, int chunkZ);

    /** Leaves bytes with a chunk that the server saves along with it. Null takes them away. */
    void storeMarks(int chunkX, int chunkZ, byte @Nullable [] bytes);
}
