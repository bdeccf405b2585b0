package dev.cueline.api;

import java.util.Objects;

/**
 * A moment of an animation.
 *
 * @param tick ticks since the start; a negative one becomes 0
 * @param actionLine run just after the listeners; may be empty
 * @param label a name for listeners; may be empty
 */
public record AnimationKeyframe(int tick, String actionLine, String label) {
    /** Takes a null text to be empty. */
    public AnimationKeyframe {
        tick = Math.max(0, tick);
        actionLine = Objects.requireNonNullElse(actionLine, "");
        label = Objects.requireNonNullElse(label, "");
    }

    /** The same as the constructor. */
    public static AnimationKeyframe of(int tick, String actionLine, String label) {
        return new AnimationKeyframe(tick, actionLine, label);
    }

    /** Whether it has an action line. */
    public boolean executable() {
        return !actionLine.isBlank();
    }
}
