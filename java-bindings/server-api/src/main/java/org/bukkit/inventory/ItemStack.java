package org.bukkit.inventory;

import org.bukkit.Material;
import org.bukkit.inventory.meta.ItemMeta;
import org.jspecify.annotations.Nullable;

public class ItemStack {
    private final Material type;
    private @Nullable ItemMeta meta;

    public ItemStack(Material type) {
        this.type = type;
    }

    public Material getType() {
        return type;
    }

    public @Nullable ItemMeta getItemMeta() {
        return meta;
    }

    public boolean setItemMeta(@Nullable ItemMeta meta) {
        this.meta = meta;
        return true;
    }
}
