package dev.cueline.host.sensing;

import dev.cueline.Actor;
import dev.cueline.Value;

/**
 * Sets {@code v.attack_time} as Bedrock does: 0 at rest, and rising towards 1 through a swing. A value that somebody else
 * has given it is left alone. Only {@link #noteSwing} may be called outside the entity's step.
 */
public final class AttackTime {
    /** What the engine lists among the facts of an entity whose Molang leaves the variable to the host. */
    public static final String REQUEST = "variable:attack_time";

    private static final String VARIABLE = "attack_time";
    private static final int SWING_TICKS = 6;

    private final Actor actor;
    private volatile boolean hasSwung;
    /** 0 at rest. */
    private int swingTick;

    public AttackTime(Actor actor) {
        this.actor = actor;
    }

    public void noteSwing() {
        hasSwung = true;
    }

    /** Call it when the entity's Molang has changed. A swing that it was saved in goes on. */
    public void start(boolean mayBeRestored) {
        Value value = actor.variable(VARIABLE);
        if (!value.isSet()) {
            actor.setVariable(VARIABLE, valueAt(swingTick));
        }
        for (int tick = 1; mayBeRestored && tick < SWING_TICKS; tick++) {
            swingTick = value.equals(valueAt(tick)) ? tick : swingTick;
        }
    }

    /** Call it when no Molang reads the variable any more, which would otherwise keep the entity tracked. */
    public void stop() {
        replace(Value.UNSET);
    }

    /** Call it before a step. Returns whether it needs the next step too. */
    public boolean advance() {
        if (!hasSwung && swingTick == 0) {
            return false;
        }
        // The game starts a swing again only in its second half.
        int next = hasSwung && (swingTick == 0 || swingTick >= SWING_TICKS / 2) ? 1 : (swingTick + 1) % SWING_TICKS;
        hasSwung = false;
        swingTick = replace(valueAt(next)) ? next : 0;
        return swingTick != 0;
    }

    private boolean replace(Value next) {
        Value current = actor.variable(VARIABLE);
        boolean isOurs = !current.isSet() || current.equals(valueAt(swingTick));
        if (isOurs) {
            actor.setVariable(VARIABLE, next);
        }
        return isOurs;
    }

    private static Value valueAt(int tick) {
        return Value.of((float) tick / SWING_TICKS);
    }
}
