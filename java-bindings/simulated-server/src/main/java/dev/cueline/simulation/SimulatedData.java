package dev.cueline.simulation;

import java.util.Map;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import org.bukkit.NamespacedKey;
import org.bukkit.persistence.PersistentDataContainer;
import org.bukkit.persistence.PersistentDataType;
import org.jspecify.annotations.Nullable;

/** The persistent data of an entity or a chunk. What is set after its last save is lost when it is read from disk. */
public final class SimulatedData implements PersistentDataContainer {
    /** What is in memory, by key. */
    public final Map<String, Object> values = new ConcurrentHashMap<>();
    /** What is on disk, by key. */
    public final Map<String, Object> saved = new ConcurrentHashMap<>();

    void save() {
        saved.clear();
        saved.putAll(values);
    }

    void loadFrom(SimulatedData old) {
        Map<String, Object> disk = Map.copyOf(old.saved);
        values.clear();
        values.putAll(disk);
        save();
    }

    @Override
    public <P, C> void set(NamespacedKey key, PersistentDataType<P, C> type, C value) {
        values.put(key.toString(), value);
    }

    @Override
    public <P, C> boolean has(NamespacedKey key, PersistentDataType<P, C> type) {
        return type.getComplexType().isInstance(values.get(key.toString()));
    }

    @Override
    public <P, C> @Nullable C get(NamespacedKey key, PersistentDataType<P, C> type) {
        return type.getComplexType().cast(values.get(key.toString()));
    }

    @Override
    public Set<NamespacedKey> getKeys() {
        return Set.copyOf(
                values.keySet().stream().map(NamespacedKey::fromString).toList());
    }

    @Override
    public void remove(NamespacedKey key) {
        values.remove(key.toString());
    }

    @Override
    public boolean isEmpty() {
        return values.isEmpty();
    }
}
