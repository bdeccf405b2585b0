package dev.cueline.host.tracking;

import dev.cueline.Engine;
import java.util.Arrays;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * The entities that share a tick, in the order they woke. The engine steps the quiet ones by their ids alone, so a tick
 * touches only those that are due.
 */
public final class Roster {
    private long[] actorIds = new long[8];
    /** Null, with an id of 0, where a member has left and the gap is not yet closed. */
    private @Nullable TickRegistration[] members = new TickRegistration[actorIds.length];

    private int[] dueIndices = new int[actorIds.length];
    private int length;
    private int gaps;

    /** Adds a registration at the end, unless it is over or here already. It leaves any other roster. */
    public void add(TickRegistration registration) {
        if (registration.roster != this && !registration.isOver()) {
            registration.leaveRoster();
            append(registration);
            // An end that came meanwhile found no roster to leave.
            if (registration.isOver()) {
                remove(registration);
            }
        }
    }

    private synchronized void append(TickRegistration registration) {
        if (length == members.length) {
            members = Arrays.copyOf(members, 2 * length);
            actorIds = Arrays.copyOf(actorIds, 2 * length);
            dueIndices = new int[2 * length];
        }
        place(registration, length++);
        registration.roster = this;
    }

    private void place(TickRegistration registration, int index) {
        members[index] = registration;
        actorIds[index] = registration.tracked().actor().id();
        registration.rosterIndex = index;
    }

    synchronized void remove(TickRegistration registration) {
        if (registration.roster == this) {
            registration.roster = null;
            members[registration.rosterIndex] = null;
            actorIds[registration.rosterIndex] = 0;
            gaps++;
        }
    }

    public synchronized boolean isEmpty() {
        return length == gaps;
    }

    /** Adds every member to {@code found}. */
    public synchronized void collectAll(List<TickRegistration> found) {
        for (int index = 0; index < length; index++) {
            if (members[index] != null) {
                found.add(members[index]);
            }
        }
    }

    /** Steps the quiet members, and adds the others to {@code due} in their order. Returns the number of quiet ones. */
    synchronized int stepQuiet(Engine engine, List<TickRegistration> due) {
        // Closing the gaps touches the members, so it waits until each gap has paid for a few.
        if (4 * gaps > length) {
            closeGaps();
        }
        int dueCount = length == 0 ? 0 : engine.stepQuiet(actorIds, length, dueIndices);
        for (int found = 0; found < dueCount; found++) {
            TickRegistration member = members[dueIndices[found]];
            if (member != null) {
                due.add(member);
            }
        }
        return length - dueCount;
    }

    private void closeGaps() {
        int kept = 0;
        for (int index = 0; index < length; index++) {
            TickRegistration member = members[index];
            if (member != null) {
                place(member, kept++);
            }
        }
        Arrays.fill(members, kept, length, null);
        length = kept;
        gaps = 0;
    }
}
