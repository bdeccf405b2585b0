package org.bukkit.block;

import org.bukkit.Chunk;
import org.bukkit.Material;
import org.bukkit.World;
import org.bukkit.block.data.BlockData;

public interface Block {
    World getWorld();

    Chunk getChunk();

    int getX();

    int getY();

    int getZ();

    Material getType();

    boolean isPassable();

    BlockData getBlockData();

    void setBlockData(BlockData data, boolean appliesPhysics);
}
