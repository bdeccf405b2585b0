package dev.cueline.host.tracking;

import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Set;

/** The entities that one thread polls before its step, on a server that has no hook in an entity's own tick. */
public final class PollList {
    private final List<TickRegistration> polled = new ArrayList<>();
    private final Set<TickRegistration> listed = new HashSet<>();
    /** Those that leave the list at the next poll, all in one pass. */
    private final Set<TickRegistration> dropped = new HashSet<>();

    /** Lists a registration or drops it, according to whether it needs polling. */
    public void update(TickRegistration registration) {
        if (!registration.needsPolling()) {
            remove(registration);
        } else if (listed.add(registration)) {
            // One that was dropped since the last poll is still in the list.
            if (!dropped.remove(registration)) {
                polled.add(registration);
            }
        }
    }

    public void remove(TickRegistration registration) {
        if (listed.remove(registration)) {
            dropped.add(registration);
        }
    }

    /** Polls those of the entities that this thread owns. */
    public void poll(EntityTracker entities) {
        if (polled.isEmpty()) {
            return;
        }
        long startNanos = System.nanoTime();
        if (!dropped.isEmpty()) {
            polled.removeAll(dropped);
            dropped.clear();
        }
        for (int index = 0; index < polled.size(); index++) {
            TrackedEntity tracked = polled.get(index).tracked();
            if (tracked.subject().isOwned()) {
                entities.poll(tracked.sensors());
            }
        }
        entities.addBusyNanos(System.nanoTime() - startNanos);
    }
}
