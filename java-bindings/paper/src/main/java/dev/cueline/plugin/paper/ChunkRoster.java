package dev.cueline.plugin.paper;

import dev.cueline.host.tracking.EntityTracker;
import dev.cueline.host.tracking.PollList;
import dev.cueline.host.tracking.Roster;
import dev.cueline.host.tracking.TickRegistration;
import dev.cueline.host.world.Position;
import java.util.List;
import java.util.Queue;
import java.util.concurrent.ConcurrentLinkedQueue;
import org.bukkit.Location;

/**
 * The awake entities and blocks that were last seen in one chunk. Folia never splits a chunk between regions, so they
 * share a tick. Any thread may add and remove them; the rest is for the chunk's owner.
 */
final class ChunkRoster {
    record Key(Object world, int chunkX, int chunkZ) {
        static Key of(Position position) {
            return new Key(position.world(), (int) Math.floor(position.x()) >> 4, (int) Math.floor(position.z()) >> 4);
        }
    }

    private record Change(TickRegistration registration, boolean isMember) {}

    final Key key;
    /** Some place in the chunk. */
    final Location location;

    /** The serial of the {@link RegionTick} that has listed it and not yet ended, or 0. */
    volatile long listedIn;
    /** Whether it has had that tick's step already. */
    volatile boolean hasSteppedAlone;

    private final Roster roster = new Roster();
    private final PollList polled = new PollList();
    private final Queue<Change> changes = new ConcurrentLinkedQueue<>();

    ChunkRoster(Key key, Location location) {
        this.key = key;
        this.location = location;
    }

    /** Takes a registration out of any other roster and into this one. */
    void add(TickRegistration registration) {
        roster.add(registration);
        update(registration);
    }

    /** Notes that a member is over, or may need polling or no more. */
    void update(TickRegistration registration) {
        changes.add(new Change(registration, true));
    }

    /** Stops polling a registration that has gone to another roster. */
    void forget(TickRegistration registration) {
        changes.add(new Change(registration, false));
    }

    boolean isEmpty() {
        return roster.isEmpty();
    }

    /** Polls the members, steps the quiet ones, and adds the rest to {@code due}. */
    void pollAndStepQuiet(EntityTracker entities, List<TickRegistration> due) {
        for (Change change = changes.poll(); change != null; change = changes.poll()) {
            if (change.isMember) {
                polled.update(change.registration);
            } else {
                polled.remove(change.registration);
            }
        }
        polled.poll(entities);
        entities.stepQuiet(roster, due);
    }
}
