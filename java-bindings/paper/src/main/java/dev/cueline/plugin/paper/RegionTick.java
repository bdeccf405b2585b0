package dev.cueline.plugin.paper;

import dev.cueline.host.tracking.EntityTracker;
import dev.cueline.host.tracking.TickRegistration;
import dev.cueline.plugin.world.NearestPlayers;
import dev.cueline.plugin.world.Platform;
import java.util.ArrayList;
import java.util.List;

/** What one region steps together in one tick. It is used again afterwards, perhaps by another region. */
final class RegionTick {
    final List<ChunkRoster> rosters = new ArrayList<>();
    /** What must be done before the step, and could not be done when it came up. */
    final List<Runnable> beforeStep = new ArrayList<>();

    final List<TickRegistration> due = new ArrayList<>();
    final NearestPlayers players;
    /** Tells this use from every other, which the tick numbers of regions do not. */
    long serial;

    RegionTick(Platform platform) {
        players = new NearestPlayers(platform);
    }

    /** Steps the rosters, and whatever is in {@link #due} already. The due entities stay listed there. */
    void step(EntityTracker entities) {
        for (int index = 0; index < rosters.size(); index++) {
            rosters.get(index).pollAndStepQuiet(entities, due);
        }
        // The order of events must not depend on which chunks the entities are in.
        due.sort(TickRegistration.WAKING_ORDER);
        entities.step(due);
    }

    void clear() {
        rosters.clear();
        beforeStep.clear();
        due.clear();
        players.clear();
    }
}
