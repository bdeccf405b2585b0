package dev.cueline.host.tracking;

/**
 * Keeps each awake entity in a {@link Roster} that is ticked, and has the due ones stepped on the threads that own them.
 * Any thread may call these methods, with the tracked entity locked, so they must not step here and now.
 */
public interface TickScheduler {
    /** Takes on a registration until it is over. Returns false if the object is known to be gone. */
    boolean start(TickRegistration registration);

    /** Notes that a registration is over, that its entity has left the world, or that it may need polling or no more. */
    void update(TickRegistration registration);
}
