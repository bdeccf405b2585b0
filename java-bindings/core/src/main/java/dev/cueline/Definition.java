package dev.cueline;

import static java.util.Objects.requireNonNull;

import java.util.ArrayList;
import java.util.List;
import java.util.function.UnaryOperator;
import org.jspecify.annotations.Nullable;

/** An animation to be registered. It is immutable, and checked by {@link Owner#register}. */
public final class Definition {
    private record Draft(
            double tick,
            String label,
            String action,
            @Nullable String molang,
            @Nullable Double everyTicks,
            @Nullable Double untilTick) {}

    private final String id;
    private final String clip;
    private final String then;
    private final String rootBone;
    private final Priority priority;
    private final ConflictPolicy conflictPolicy;
    private final @Nullable Double durationTicks;
    private final @Nullable LoopMode loopMode;
    private final @Nullable Double loopFromTicks;
    private final List<Draft> keyframes;

    private Definition(Builder builder) {
        id = builder.id;
        clip = builder.clip;
        then = builder.then;
        rootBone = builder.rootBone;
        loopFromTicks = builder.loopFromTicks;
        priority = builder.priority;
        conflictPolicy = builder.conflictPolicy;
        durationTicks = builder.durationTicks;
        loopMode = builder.loopMode;
        keyframes = List.copyOf(builder.keyframes);
    }

    /** Starts a definition. The engine trims the id and puts it in lower case. */
    public static Builder builder(String id) {
        return new Builder(id);
    }

    Request writeTo(Request request) {
        request.text(id).text(clip).text(then).text(rootBone);
        request.integer(priority.ordinal()).integer(conflictPolicy.ordinal());
        request.optionalReal(durationTicks)
                .optionalCode(loopMode)
                .optionalReal(loopFromTicks)
                .integer(keyframes.size());
        for (Draft keyframe : keyframes) {
            request.real(keyframe.tick()).text(keyframe.label()).text(keyframe.action());
            request.optionalText(keyframe.molang())
                    .optionalReal(keyframe.everyTicks())
                    .optionalReal(keyframe.untilTick());
        }
        return request;
    }

    /** Gathers the parts of a {@link Definition}. */
    public static final class Builder {
        private final String id;
        private final List<Draft> keyframes = new ArrayList<>();
        private String clip = "";
        private String then = "";
        private String rootBone = "";
        private @Nullable Double loopFromTicks;
        private Priority priority = Priority.AMBIENT;
        private ConflictPolicy conflictPolicy = ConflictPolicy.REPLACE;
        private @Nullable Double durationTicks;
        private @Nullable LoopMode loopMode;

        private Builder(String id) {
            this.id = requireNonNull(id);
        }

        /**
         * The name to pass to a renderer; the id by default. {@code model/clip} also takes the duration, loop mode,
         * keyframes and effects of that clip.
         */
        public Builder clip(String name) {
            clip = requireNonNull(name);
            return this;
        }

        /** The length of one pass. */
        public Builder durationTicks(double ticks) {
            durationTicks = ticks;
            return this;
        }

        /** {@link LoopMode#ONCE} by default. */
        public Builder loopMode(LoopMode mode) {
            loopMode = requireNonNull(mode);
            return this;
        }

        /** Where the later passes of a {@link LoopMode#LOOP} start, so that what lies before is an intro. */
        public Builder loopFromTicks(double ticks) {
            loopFromTicks = ticks;
            return this;
        }

        /** Queues the animation of this name whenever this one starts as a commanded playback. */
        public Builder then(String animation) {
            then = requireNonNull(animation);
            return this;
        }

        /** Has the position keyframes of this bone move the actor, and no longer the bone. It needs a {@code model/clip}. */
        public Builder rootMotion(String bone) {
            rootBone = requireNonNull(bone);
            return this;
        }

        /** {@link Priority#AMBIENT} by default. */
        public Builder priority(Priority rank) {
            priority = requireNonNull(rank);
            return this;
        }

        /** {@link ConflictPolicy#REPLACE} by default. */
        public Builder conflictPolicy(ConflictPolicy policy) {
            conflictPolicy = requireNonNull(policy);
            return this;
        }

        /** Adds a keyframe. Any order will do; those on one tick fire in the order they were added. */
        public Builder keyframe(double tick, String label) {
            return keyframe(tick, label, "");
        }

        /** Adds a keyframe with an action line for the host to run. */
        public Builder keyframe(double tick, String label, String action) {
            keyframes.add(new Draft(tick, requireNonNull(label), requireNonNull(action), null, null, null));
            return this;
        }

        /** Has the keyframe added last fire again at this interval, up to and including the duration. */
        public Builder repeatEvery(double everyTicks) {
            return editLast(
                    last -> new Draft(last.tick(), last.label(), last.action(), last.molang(), everyTicks, null));
        }

        /** Has the keyframe added last fire again at this interval, up to and including {@code untilTick}. */
        public Builder repeatEvery(double everyTicks, double untilTick) {
            return editLast(
                    last -> new Draft(last.tick(), last.label(), last.action(), last.molang(), everyTicks, untilTick));
        }

        /** Gives the keyframe added last some Molang, which the engine runs just before its event. */
        public Builder molang(String source) {
            requireNonNull(source);
            return editLast(last ->
                    new Draft(last.tick(), last.label(), last.action(), source, last.everyTicks(), last.untilTick()));
        }

        private Builder editLast(UnaryOperator<Draft> edit) {
            if (keyframes.isEmpty()) {
                throw new IllegalStateException("a keyframe must be added before it is repeated or given Molang");
            }
            keyframes.add(edit.apply(keyframes.remove(keyframes.size() - 1)));
            return this;
        }

        /** The definition as it now stands. */
        public Definition build() {
            return new Definition(this);
        }
    }
}
