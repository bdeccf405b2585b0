package dev.cueline.host.tracking;

/** Has tracked entities stepped once a tick, on the threads that own them. */
public interface TickScheduler {
    /**
     * Begins to pass a registration to {@link EntityTracker#step} each tick, until it is over. Any thread may
     * call this, with the tracked entity locked, so it must not step here and now.
     *
     * @return false if the object is known to be gone
     */
    boolean start(TickRegistration registration);
}
