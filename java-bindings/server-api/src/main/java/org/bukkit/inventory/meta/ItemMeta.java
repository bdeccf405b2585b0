package org.bukkit.inventory.meta;

import java.util.List;
import org.bukkit.NamespacedKey;
import org.bukkit.inventory.meta.components.CustomModelDataComponent;
import org.jspecify.annotations.Nullable;

/** Its methods are abstract on a server. */
public interface ItemMeta {
    default boolean hasItemModel() {
        return getItemModel() != null;
    }

    default @Nullable NamespacedKey getItemModel() {
        return null;
    }

    default CustomModelDataComponent getCustomModelDataComponent() {
        return List::of;
    }
}
