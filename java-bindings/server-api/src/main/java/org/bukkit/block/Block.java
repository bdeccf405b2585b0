package org.bukkit.block;

import org.bukkit.Chunk;
import org.bukkit.Material;
import org.bukkit.World;

public interface Block {
    World getWorld();

    Chunk getChunk();

    int getX();

    int getY();

    int getZ();

    Material getType();

    boolean isPassable();
}
