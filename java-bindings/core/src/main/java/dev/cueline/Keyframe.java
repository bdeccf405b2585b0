package dev.cueline;

import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** A labelled moment of an animation. */
public final class Keyframe {
    final @Nullable ActionLine parsedAction;

    private final double tick;
    private final String label;
    private final String actionText;

    Keyframe(Reply reply) {
        tick = reply.real();
        label = reply.text();
        actionText = reply.text();
        parsedAction = reply.flag() ? new ActionLine(reply) : null;
    }

    /** The position, in ticks from the start. It may have a fraction. */
    public double tick() {
        return tick;
    }
    /** The label, which may be empty. */
    public String label() {
        return label;
    }
    /** The action line as it was written, or an empty string. */
    public String actionText() {
        return actionText;
    }
    /** The parsed action line, unless there is none or it did not compile. */
    public Optional<ActionLine> action() {
        return Optional.ofNullable(parsedAction);
    }

    @Override
    public String toString() {
        return label + "@" + tick;
    }
}
