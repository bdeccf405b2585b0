package dev.cueline.host.tracking;

/**
 * A tracked entity's request to be stepped each tick. It is over once the entity sleeps, and waking makes a new one.
 */
public final class TickRegistration {
    private final TrackedEntity tracked;
    private volatile boolean isOver;

    TickRegistration(TrackedEntity tracked) {
        this.tracked = tracked;
    }

    public TrackedEntity tracked() {
        return tracked;
    }

    public boolean isOver() {
        return isOver;
    }

    void end() {
        isOver = true;
    }
}
