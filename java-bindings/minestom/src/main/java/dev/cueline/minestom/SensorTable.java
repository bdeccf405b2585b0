package dev.cueline.minestom;

import dev.cueline.host.sensing.Sensors;
import org.jspecify.annotations.Nullable;

/**
 * The sensors of the polled entities, by entity id. Every entity's tick looks here, so it is a flat table that boxes
 * nothing. It changes only between ticks.
 */
final class SensorTable {
    private int[] ids = new int[16];
    private @Nullable Sensors[] sensors = new Sensors[ids.length];
    private int size;

    boolean isEmpty() {
        return size == 0;
    }

    @Nullable
    Sensors get(int id) {
        return sensors[slotOf(id)];
    }

    private int slotOf(int id) {
        int mask = ids.length - 1;
        int slot = homeOf(id);
        while (sensors[slot] != null && ids[slot] != id) {
            slot = (slot + 1) & mask;
        }
        return slot;
    }

    /** Ids count up, and would pile up in one run if they were not scattered. */
    private int homeOf(int id) {
        return (id * 0x9E3779B9) >>> Integer.numberOfLeadingZeros(ids.length - 1);
    }

    void put(int id, Sensors added) {
        if (2 * size == ids.length) {
            grow();
        }
        int slot = slotOf(id);
        size += sensors[slot] == null ? 1 : 0;
        ids[slot] = id;
        sensors[slot] = added;
    }

    private void grow() {
        int[] oldIds = ids;
        @Nullable Sensors[] oldSensors = sensors;
        ids = new int[2 * oldIds.length];
        sensors = new Sensors[ids.length];
        size = 0;
        for (int slot = 0; slot < oldIds.length; slot++) {
            if (oldSensors[slot] != null) {
                put(oldIds[slot], oldSensors[slot]);
            }
        }
    }

    /** Does nothing if the id has other sensors by now. */
    void remove(int id, Sensors removed) {
        int mask = ids.length - 1;
        int gap = slotOf(id);
        if (sensors[gap] != removed) {
            return;
        }
        // Later entries of the run move back, unless that would put one before its home.
        for (int slot = (gap + 1) & mask; sensors[slot] != null; slot = (slot + 1) & mask) {
            if (((slot - homeOf(ids[slot])) & mask) >= ((slot - gap) & mask)) {
                ids[gap] = ids[slot];
                sensors[gap] = sensors[slot];
                gap = slot;
            }
        }
        sensors[gap] = null;
        size--;
    }
}
