package dev.cueline.host.tracking;

import java.util.ArrayList;
import java.util.List;
import java.util.Queue;
import java.util.concurrent.ConcurrentLinkedQueue;

/** The scheduler of a server with one tick thread: a single timer over one roster. */
public final class SingleThreadScheduler implements TickScheduler {
    private final Queue<TickRegistration> changed = new ConcurrentLinkedQueue<>();
    private final Roster roster = new Roster();
    private final PollList polled = new PollList();
    private final List<TickRegistration> due = new ArrayList<>();

    @Override
    public boolean start(TickRegistration registration) {
        return changed.add(registration);
    }

    @Override
    public void update(TickRegistration registration) {
        changed.add(registration);
    }

    /** Call it once a tick. */
    public void tick(EntityTracker entities) {
        for (TickRegistration registration = changed.poll(); registration != null; registration = changed.poll()) {
            roster.add(registration);
            polled.update(registration);
        }
        polled.poll(entities);
        try {
            entities.stepQuiet(roster, due);
            entities.step(due);
        } finally {
            due.clear();
        }
    }
}
