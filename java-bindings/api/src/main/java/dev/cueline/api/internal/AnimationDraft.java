package dev.cueline.api.internal;

import dev.cueline.api.ActionStage;
import dev.cueline.api.AnimationConflictPolicy;
import dev.cueline.api.AnimationLoopMode;
import dev.cueline.api.AnimationPriority;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/** What an {@code AnimationBuilder} has been told, unchecked. Null is a part that was left to its default. */
public final class AnimationDraft {
    /** One keyframe, with its repeats. */
    public static final class Keyframe {
        public final double tick;
        public final String label;
        public final String actionLine;
        public final List<Consumer<ActionStage.Invocation>> actions = new ArrayList<>();
        public @Nullable String molang;
        public @Nullable Double everyTicks;
        public @Nullable Double untilTick;

        public Keyframe(double tick, @Nullable String label, @Nullable String actionLine) {
            this.tick = tick;
            this.label = label == null ? "" : label;
            this.actionLine = actionLine == null ? "" : actionLine;
        }
    }

    public final @Nullable String id;
    public final List<Keyframe> keyframes = new ArrayList<>();
    public @Nullable String clip;
    public @Nullable Double durationTicks;
    public @Nullable AnimationLoopMode loopMode;
    public @Nullable Double loopFromTicks;
    public @Nullable AnimationPriority priority;
    public @Nullable AnimationConflictPolicy conflictPolicy;
    public @Nullable String then;
    public @Nullable String rootBone;
    /** Whether a part of a keyframe was given before any keyframe. The API throws nothing, so registering refuses it. */
    public boolean hasStrayKeyframePart;

    public AnimationDraft(@Nullable String id) {
        this.id = id;
    }

    public Keyframe lastKeyframe() {
        hasStrayKeyframePart |= keyframes.isEmpty();
        return keyframes.isEmpty() ? new Keyframe(0, "", "") : keyframes.get(keyframes.size() - 1);
    }
}
