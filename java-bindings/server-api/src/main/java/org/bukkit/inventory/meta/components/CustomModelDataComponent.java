package org.bukkit.inventory.meta.components;

import java.util.List;

public interface CustomModelDataComponent {
    List<Float> getFloats();
}
