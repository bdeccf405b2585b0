package dev.cueline.minestom;

import dev.cueline.host.sensing.Sensors;
import dev.cueline.host.tracking.EntityTracker;
import org.jspecify.annotations.Nullable;

/**
 * The last few entities that a thread has ticked, polled together. Their own memory is still at hand, and that of their
 * sensors, which the rest of the tick has pushed out of the cache, is fetched for all at once.
 */
final class PollGroup {
    private static final int SIZE = 32;

    private final int[] entityIds = new int[SIZE];
    private final @Nullable Sensors[] found = new Sensors[SIZE];
    private int count;

    /** Never read. Without it the compiler would drop the fetching. */
    int fetched;

    /** Returns whether the group is now full. */
    boolean add(int entityId) {
        entityIds[count++] = entityId;
        return count == SIZE;
    }

    void poll(SensorTable table, EntityTracker entities) {
        if (count == 0) {
            return;
        }
        long startNanos = System.nanoTime();
        for (int index = 0; index < count; index++) {
            found[index] = table.get(entityIds[index]);
        }
        for (int index = 0; index < count; index++) {
            Sensors sensors = found[index];
            fetched += sensors == null ? 0 : sensors.prefetch();
        }
        for (int index = 0; index < count; index++) {
            Sensors sensors = found[index];
            found[index] = null;
            if (sensors != null) {
                entities.poll(sensors);
            }
        }
        count = 0;
        entities.addBusyNanos(System.nanoTime() - startNanos);
    }
}
