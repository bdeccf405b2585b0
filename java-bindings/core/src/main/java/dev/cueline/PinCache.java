package dev.cueline;

import org.jspecify.annotations.Nullable;

/** Animations and strings by the keys that the engine publishes. It starts over when full, so it stays bounded. */
final class PinCache {
    private static final int MAX_SLOTS = 1 << 16;

    private long[] keys = new long[64];
    private @Nullable Object[] values = new Object[keys.length];
    private int size;

    @Nullable
    Object get(long key) {
        return values[slotOf(key)];
    }

    /** For a key that is not there. */
    void put(long key, Object value) {
        if (2 * size == keys.length) {
            makeRoom();
        }
        int slot = slotOf(key);
        keys[slot] = key;
        values[slot] = value;
        size++;
    }

    private int slotOf(long key) {
        int mask = keys.length - 1;
        int slot = (int) ((key * 0x9E3779B97F4A7C15L) >>> 32) & mask;
        while (values[slot] != null && keys[slot] != key) {
            slot = (slot + 1) & mask;
        }
        return slot;
    }

    private void makeRoom() {
        long[] oldKeys = keys;
        @Nullable Object[] oldValues = values;
        keys = new long[Math.min(2 * oldKeys.length, MAX_SLOTS)];
        values = new Object[keys.length];
        size = 0;
        if (oldKeys.length < MAX_SLOTS) {
            for (int slot = 0; slot < oldKeys.length; slot++) {
                Object value = oldValues[slot];
                if (value != null) {
                    put(oldKeys[slot], value);
                }
            }
        }
    }
}
