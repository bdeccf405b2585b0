package org.bukkit.block.data;

public interface Openable extends BlockData {
    void setOpen(boolean isOpen);
}
