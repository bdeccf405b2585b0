package dev.cueline.benchmarks;

import java.util.ArrayList;
import java.util.List;

/** Who changes which fact on each tick, as in {@code benches/engine/workload.rs}. It repeats. */
final class Script {
    static final int TICKS = 64;

    /** Each one really changes its fact: it flips a flag, gives a pulse or takes the next item. */
    enum Change {
        MOVE("is_moving"),
        SPRINT("is_sprinting"),
        SNEAK("is_sneaking"),
        JUMP("is_jumping"),
        SWING("swing_main_hand"),
        NEXT_ITEM("main_hand"),
        USE("using_hand");

        final String fact;

        Change(String fact) {
            this.fact = fact;
        }
    }

    record Cue(int entity, Change change) {}

    private static final Change[] MIX = {
        Change.MOVE, Change.MOVE, Change.MOVE, Change.SPRINT, Change.SNEAK,
        Change.JUMP, Change.SWING, Change.SWING, Change.NEXT_ITEM, Change.USE
    };

    final int entities;

    private final Cue[][] ticks = new Cue[TICKS][];
    private int next;

    Script(int entities, int percentChanging) {
        this.entities = entities;
        Dice dice = new Dice();
        for (int tick = 0; tick < TICKS; tick++) {
            List<Cue> cues = new ArrayList<>();
            for (int entity = 0; entity < entities; entity++) {
                if (dice.below(100) < percentChanging) {
                    cues.add(new Cue(entity, MIX[dice.below(MIX.length)]));
                }
            }
            ticks[tick] = cues.toArray(Cue[]::new);
        }
    }

    Cue[] nextTick() {
        Cue[] cues = ticks[next];
        next = (next + 1) % TICKS;
        return cues;
    }
}
