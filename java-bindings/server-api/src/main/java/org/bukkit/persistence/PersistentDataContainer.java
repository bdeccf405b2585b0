package org.bukkit.persistence;

import java.util.Set;
import org.bukkit.NamespacedKey;
import org.jspecify.annotations.Nullable;

public interface PersistentDataContainer {
    <P, C> void set(NamespacedKey key, PersistentDataType<P, C> type, C value);

    <P, C> boolean has(NamespacedKey key, PersistentDataType<P, C> type);

    <P, C> @Nullable C get(NamespacedKey key, PersistentDataType<P, C> type);

    Set<NamespacedKey> getKeys();

    void remove(NamespacedKey key);

    boolean isEmpty();
}
