package org.bukkit.event.world;

import org.bukkit.Chunk;

public class ChunkLoadEvent extends ChunkEvent {
    public ChunkLoadEvent(Chunk chunk) {
        super(chunk);
    }
}
