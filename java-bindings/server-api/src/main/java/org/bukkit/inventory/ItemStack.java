package org.bukkit.inventory;

import java.util.Objects;
import org.bukkit.Material;
import org.bukkit.inventory.meta.ItemMeta;
import org.jspecify.annotations.Nullable;

public class ItemStack implements Cloneable {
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

    public boolean isSimilar(@Nullable ItemStack other) {
        return other != null && type == other.type && Objects.equals(meta, other.meta);
    }

    @Override
    public ItemStack clone() {
        ItemStack copy = new ItemStack(type);
        copy.meta = meta;
        return copy;
    }
}
