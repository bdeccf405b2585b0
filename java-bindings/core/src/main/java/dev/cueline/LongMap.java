package dev.cueline;

import org.jspecify.annotations.Nullable;

/** A hash map with linear probing. A {@code HashMap} would box its key on every lookup, and so allocate in a step. */
final class LongMap<V> {
    private long[] keys = new long[4];
    private @Nullable Object[] values = new Object[keys.length];
    private int size;

    int size() {
        return size;
    }

    @SuppressWarnings("unchecked")
    @Nullable
    V get(long key) {
        return (V) values[slotOf(key)];
    }

    /** Adds a key that the map does not have. */
    void add(long key, V value) {
        if (2 * size == keys.length) {
            grow();
        }
        store(key, value);
        size++;
    }

    void remove(long key) {
        int slot = slotOf(key);
        if (values[slot] == null) {
            return;
        }
        values[slot] = null;
        size--;
        // A lookup stops at an empty slot, so the entries that follow the new gap are stored again.
        for (slot = after(slot); values[slot] != null; slot = after(slot)) {
            Object value = values[slot];
            values[slot] = null;
            store(keys[slot], value);
        }
    }

    private void store(long key, @Nullable Object value) {
        int slot = slotOf(key);
        keys[slot] = key;
        values[slot] = value;
    }

    private int slotOf(long key) {
        int slot = (int) ((key * 0x9E3779B97F4A7C15L) >>> 32) & (keys.length - 1);
        while (values[slot] != null && keys[slot] != key) {
            slot = after(slot);
        }
        return slot;
    }

    private int after(int slot) {
        return (slot + 1) & (keys.length - 1);
    }

    private void grow() {
        long[] oldKeys = keys;
        @Nullable Object[] oldValues = values;
        keys = new long[2 * oldKeys.length];
        values = new Object[keys.length];
        for (int slot = 0; slot < oldKeys.length; slot++) {
            if (oldValues[slot] != null) {
                store(oldKeys[slot], oldValues[slot]);
            }
        }
    }
}
