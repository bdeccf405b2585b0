package org.bukkit;

import org.bukkit.persistence.PersistentDataContainer;

public interface Chunk {
    World getWorld();

    int getX();

    int getZ();

    PersistentDataContainer getPersistentDataContainer();

    boolean isEntitiesLoaded();
}
