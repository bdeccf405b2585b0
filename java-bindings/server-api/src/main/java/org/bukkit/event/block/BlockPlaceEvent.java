package org.bukkit.event.block;

import org.bukkit.block.Block;
import org.bukkit.event.Event;

public class BlockPlaceEvent extends Event {
    private final Block placed;

    public BlockPlaceEvent(Block placed) {
        this.placed = placed;
    }

    public Block getBlockPlaced() {
        return placed;
    }
}
