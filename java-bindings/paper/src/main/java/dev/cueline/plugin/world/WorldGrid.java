package dev.cueline.plugin.world;

import dev.cueline.host.binding.BlockGrid;
import dev.cueline.host.world.MinecraftIds;
import org.bukkit.Chunk;
import org.bukkit.World;
import org.bukkit.block.Block;
import org.bukkit.block.data.Bisected;
import org.bukkit.block.data.type.Door;
import org.jspecify.annotations.Nullable;

/** The blocks of a world. */
public record WorldGrid(Platform platform, World world) implements BlockGrid {
    /** The block's id without its namespace. */
    public static String typeOf(Block block) {
        return EntitySenses.idOf(block.getType());
    }

    /** A world answers to its folder's name and to its key. */
    @Override
    public boolean isNamed(String name) {
        return name.equals(world.getName())
                || MinecraftIds.bareId(name)
                        .equals(MinecraftIds.bareId(world.getKey().toString()));
    }

    @Override
    public BlockObject blockAt(int x, int y, int z) {
        return new BlockObject(platform, world.getBlockAt(x, y, z));
    }

    @Override
    public boolean isLoaded(int chunkX, int chunkZ) {
        return !platform.unloadedWorlds.contains(world) && world.isChunkLoaded(chunkX, chunkZ);
    }

    @Override
    public String typeAt(int x, int y, int z) {
        return typeOf(world.getBlockAt(x, y, z));
    }

    @Override
    public boolean isUpperHalf(int x, int y, int z) {
        return world.getBlockAt(x, y, z).getBlockData() instanceof Door door && door.getHalf() == Bisected.Half.TOP;
    }

    @Override
    public byte @Nullable [] storedMarks(int chunkX, int chunkZ) {
        return platform.storedBytes.readMarks(chunkAt(chunkX, chunkZ));
    }

    @Override
    public void storeMarks(int chunkX, int chunkZ, byte @Nullable [] bytes) {
        platform.storedBytes.writeMarks(chunkAt(chunkX, chunkZ), bytes);
    }

    private Chunk chunkAt(int chunkX, int chunkZ) {
        return world.getBlockAt(chunkX * CHUNK_BLOCKS, 0, chunkZ * CHUNK_BLOCKS).getChunk();
    }
}
