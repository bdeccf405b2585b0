package dev.cueline.host.tracking;

import java.util.Comparator;
import java.util.concurrent.atomic.AtomicLong;
import org.jspecify.annotations.Nullable;

/**
 * A tracked entity's request to be stepped each tick. It is over once the entity sleeps, and waking makes a new one.
 */
public final class TickRegistration {
    /** The order of one roster, for a scheduler that steps several together. */
    public static final Comparator<TickRegistration> WAKING_ORDER =
            Comparator.comparingLong(registration -> registration.serial);

    private static final AtomicLong SERIALS = new AtomicLong();

    private final long serial = SERIALS.incrementAndGet();
    private final TrackedEntity tracked;
    private volatile boolean isOver;

    /** The roster that holds it, whose lock guards {@link #rosterIndex}. */
    volatile @Nullable Roster roster;

    int rosterIndex;

    TickRegistration(TrackedEntity tracked) {
        this.tracked = tracked;
    }

    public TrackedEntity tracked() {
        return tracked;
    }

    public boolean isOver() {
        return isOver;
    }

    /** Whether its entity has facts that must be read in every tick, or may have after its next step. */
    public boolean needsPolling() {
        return !isOver && tracked.needsPolling();
    }

    /** Has no roster take any more of its entity's steps. */
    public void leaveRoster() {
        Roster current = roster;
        if (current != null) {
            current.remove(this);
        }
    }

    void end() {
        isOver = true;
        leaveRoster();
    }
}
