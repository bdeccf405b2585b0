package dev.cueline.benchmarks.workload;

import java.util.ArrayList;
import java.util.List;
import java.util.Random;

/** Which entity changes which fact on each tick, in the mix of {@code benches/engine/controllers.rs}. */
public final class FactChanges {
    /** A change always alters its fact: it flips a flag, gives a pulse or takes the next item. */
    public enum Kind {
        MOVE,
        SPRINT,
        SNEAK,
        JUMP,
        SWING,
        NEXT_ITEM,
        USE
    }

    public record Change(int entity, Kind kind) {}

    /** The changes repeat after this many ticks. */
    private static final int CYCLE_TICKS = 64;

    private static final Kind[] MIX = {
        Kind.MOVE, Kind.MOVE, Kind.MOVE, Kind.SPRINT, Kind.SNEAK,
        Kind.JUMP, Kind.SWING, Kind.SWING, Kind.NEXT_ITEM, Kind.USE
    };

    private final int entities;
    private final Change[][] ticks = new Change[CYCLE_TICKS][];
    private int next;

    /** The same arguments always give the same changes. */
    public FactChanges(int entities, int percentChanging) {
        this.entities = entities;
        Random random = new Random(1);
        for (int tick = 0; tick < CYCLE_TICKS; tick++) {
            List<Change> changes = new ArrayList<>();
            for (int entity = 0; entity < entities; entity++) {
                if (random.nextInt(100) < percentChanging) {
                    changes.add(new Change(entity, MIX[random.nextInt(MIX.length)]));
                }
            }
            ticks[tick] = changes.toArray(Change[]::new);
        }
    }

    public int entities() {
        return entities;
    }

    /** At most one change for each entity, in the order of the entities. */
    public Change[] nextTick() {
        Change[] changes = ticks[next];
        next = (next + 1) % CYCLE_TICKS;
        return changes;
    }
}
