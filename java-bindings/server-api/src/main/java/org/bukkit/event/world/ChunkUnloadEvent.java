package org.bukkit.event.world;

import org.bukkit.Chunk;

public class ChunkUnloadEvent extends ChunkEvent {
    public ChunkUnloadEvent(Chunk chunk) {
        super(chunk);
    }
}
