package dev.cueline.minestom;

import dev.cueline.host.binding.BlockGrid;
import dev.cueline.host.world.MinecraftIds;
import net.kyori.adventure.nbt.BinaryTag;
import net.kyori.adventure.nbt.ByteArrayBinaryTag;
import net.minestom.server.coordinate.BlockVec;
import net.minestom.server.instance.Chunk;
import net.minestom.server.instance.Instance;
import net.minestom.server.instance.block.Block;
import net.minestom.server.tag.Tag;
import org.jspecify.annotations.Nullable;

/** The blocks of an instance, which any thread may use. Another may unload a chunk at any time, which reads as air. */
record InstanceGrid(Instance instance) implements BlockGrid {
    /** Servers keep this name in their own storage, so it never changes. */
    private static final Tag<BinaryTag> MARKS = Tag.NBT("cueline:bindings");

    /** An instance answers to its dimension's name, which others may share, and to its UUID. */
    @Override
    public boolean isNamed(String name) {
        return MinecraftIds.bareId(name).equals(MinecraftIds.bareId(instance.getDimensionName()))
                || name.equalsIgnoreCase(instance.getUuid().toString());
    }

    @Override
    public BlockObject blockAt(int x, int y, int z) {
        return new BlockObject(this, new BlockVec(x, y, z));
    }

    @Override
    public boolean isLoaded(int chunkX, int chunkZ) {
        return instance.isRegistered() && instance.isChunkLoaded(chunkX, chunkZ);
    }

    Block stateAt(int x, int y, int z) {
        Chunk chunk = instance.getChunk(BlockGrid.chunkOf(x), BlockGrid.chunkOf(z));
        if (chunk == null) {
            return Block.AIR;
        }
        synchronized (chunk) {
            return chunk.getBlock(x, y, z);
        }
    }

    @Override
    public String typeAt(int x, int y, int z) {
        return stateAt(x, y, z).key().value();
    }

    @Override
    public boolean isUpperHalf(int x, int y, int z) {
        Block block = stateAt(x, y, z);
        return block.key().value().endsWith("_door") && "upper".equals(block.getProperty("half"));
    }

    @Override
    public byte @Nullable [] storedMarks(int chunkX, int chunkZ) {
        return read(chunkX, chunkZ, MARKS);
    }

    @Override
    public void storeMarks(int chunkX, int chunkZ, byte @Nullable [] bytes) {
        write(chunkX, chunkZ, MARKS, bytes);
    }

    byte @Nullable [] read(int chunkX, int chunkZ, Tag<BinaryTag> tag) {
        Chunk chunk = instance.getChunk(chunkX, chunkZ);
        return chunk != null && chunk.getTag(tag) instanceof ByteArrayBinaryTag bytes ? bytes.value() : null;
    }

    void write(int chunkX, int chunkZ, Tag<BinaryTag> tag, byte @Nullable [] bytes) {
        Chunk chunk = instance.getChunk(chunkX, chunkZ);
        if (chunk != null) {
            chunk.setTag(tag, bytes == null ? null : ByteArrayBinaryTag.byteArrayBinaryTag(bytes));
        }
    }
}
