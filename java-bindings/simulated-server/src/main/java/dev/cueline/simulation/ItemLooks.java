package dev.cueline.simulation;

import java.util.List;
import org.bukkit.Material;
import org.bukkit.NamespacedKey;
import org.bukkit.inventory.ItemStack;
import org.bukkit.inventory.meta.ItemMeta;
import org.bukkit.inventory.meta.components.CustomModelDataComponent;
import org.jspecify.annotations.Nullable;

/** The meta of an item with an item model, custom model data or both. */
public record ItemLooks(@Nullable String model, List<Float> modelData) implements ItemMeta {
    public static ItemStack item(Material type, @Nullable String model, Float... modelData) {
        ItemStack item = new ItemStack(type);
        item.setItemMeta(new ItemLooks(model, List.of(modelData)));
        return item;
    }

    @Override
    public @Nullable NamespacedKey getItemModel() {
        return model == null ? null : NamespacedKey.fromString(model);
    }

    @Override
    public CustomModelDataComponent getCustomModelDataComponent() {
        return () -> modelData;
    }
}
