package dev.cueline.host.tracking;

import java.util.ArrayList;
import java.util.List;
import java.util.Queue;
import java.util.concurrent.ConcurrentLinkedQueue;

/** The scheduler of a server with one tick thread: a single timer over a list. */
public final class SingleThreadScheduler implements TickScheduler {
    private final Queue<TickRegistration> starting = new ConcurrentLinkedQueue<>();
    private final List<TickRegistration> registrations = new ArrayList<>();

    @Override
    public boolean start(TickRegistration registration) {
        return starting.add(registration);
    }

    /** Call it once a tick. */
    public void tick(EntityTracker entities) {
        for (TickRegistration registration = starting.poll(); registration != null; registration = starting.poll()) {
            registrations.add(registration);
        }
        entities.step(registrations);
        registrations.removeIf(TickRegistration::isOver);
    }
}
