package dev.cueline.host.tracking;

import dev.cueline.Actor;
import dev.cueline.Priority;
import java.util.function.BooleanSupplier;

/** Preempts what an entity was told to play, once for each death, so that a command given after the death still plays. */
final class DeathStop {
    private final Actor actor;
    private final BooleanSupplier isEnabled;
    private volatile boolean isDeathKnown;

    DeathStop(Actor actor, BooleanSupplier isEnabled) {
        this.actor = actor;
        this.isEnabled = isEnabled;
    }

    /** Call it with the tracked entity's lock, so that no play comes between the look and the stop. */
    void noteDeath() {
        if (!isDeathKnown && isEnabled.getAsBoolean()) {
            actor.preemptBelow(Priority.TERMINAL);
        }
        isDeathKnown = true;
    }

    /** For an entity that is dead in its first step, whose playbacks were all started after its death. */
    void noteEarlierDeath() {
        isDeathKnown = true;
    }

    void noteLife() {
        if (isDeathKnown) {
            isDeathKnown = false;
        }
    }
}
