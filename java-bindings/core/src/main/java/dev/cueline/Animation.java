package dev.cueline;

import static java.util.Objects.requireNonNull;

import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** An animation as the engine plays it: a registered definition, or a clip of a model. It is immutable. */
public final class Animation {
    /** The controller's layer that plays this copy of a clip, or null if it is played by command. */
    final @Nullable String layer;

    private final long serial;
    private final String id;
    private final String clip;
    private final double durationTicks;
    private final LoopMode loopMode;
    private final Priority priority;
    private final ConflictPolicy conflictPolicy;
    private final List<Keyframe> keyframes;
    /** The keyframes by their mark on the timeline, with null for a mark that is an effect or Molang. */
    private final @Nullable Keyframe[] byMark;

    Animation(Reply reply) {
        serial = reply.word();
        id = reply.text();
        clip = reply.text();
        layer = reply.optionalText();
        durationTicks = reply.real();
        loopMode = Codes.LOOP_MODES.get(reply.integer());
        priority = Priority.values()[reply.integer()];
        conflictPolicy = ConflictPolicy.values()[reply.integer()];
        byMark = new Keyframe[reply.integer()];
        List<Keyframe> found = new ArrayList<>();
        for (int mark = 0; mark < byMark.length; mark++) {
            if (reply.flag()) {
                Keyframe keyframe = new Keyframe(reply);
                byMark[mark] = keyframe;
                found.add(keyframe);
            }
        }
        keyframes = List.copyOf(found);
    }

    Keyframe keyframeAt(int mark) {
        return requireNonNull(byMark[mark]);
    }

    /** A definition's id, {@code model/clip} for a commanded clip, or the name that a state wrote. */
    public String id() {
        return id;
    }
    /** The name to pass to a renderer. */
    public String clip() {
        return clip;
    }
    /** The length of one pass. */
    public double durationTicks() {
        return durationTicks;
    }
    /** The loop mode, unless a request overrides it. */
    public LoopMode loopMode() {
        return loopMode;
    }
    /** The rank in a conflict. */
    public Priority priority() {
        return priority;
    }
    /** What it does on a tie. */
    public ConflictPolicy conflictPolicy() {
        return conflictPolicy;
    }
    /** The keyframes, in the order they fire. */
    public List<Keyframe> keyframes() {
        return keyframes;
    }

    /** Two are equal if they are the same compiled version. A reload or a new registration gives another. */
    @Override
    public boolean equals(@Nullable Object other) {
        return other instanceof Animation animation && animation.serial == serial;
    }

    @Override
    public int hashCode() {
        return Long.hashCode(serial);
    }

    @Override
    public String toString() {
        return id;
    }
}
