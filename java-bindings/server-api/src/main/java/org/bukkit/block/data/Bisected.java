package org.bukkit.block.data;

public interface Bisected extends BlockData {
    enum Half {
        TOP,
        BOTTOM
    }

    Half getHalf();
}
