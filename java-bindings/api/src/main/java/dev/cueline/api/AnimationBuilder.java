package dev.cueline.api;

import dev.cueline.api.internal.AnimationDraft;
import dev.cueline.api.internal.Backends;
import java.util.function.Consumer;
import org.bukkit.plugin.Plugin;
import org.jspecify.annotations.Nullable;

/**
 * Writes a definition with all that a file can say, and with keyframes that run code. It is for one thread.
 *
 * <pre>{@code
 * AnimationDefinition.builder("slam")
 *         .durationTicks(30)
 *         .priority(AnimationPriority.ACTION)
 *         .keyframe(12, "impact", "nearby_players radius=5")
 *         .run(call -> stun(call.target().entity()))
 *         .then("recover")
 *         .register(plugin);
 * }</pre>
 *
 * <p>Nothing is checked until {@link #register}. {@link #run}, {@link #molang} and {@link #repeatEvery(double)} apply
 * to the keyframe that was added last.
 */
public final class AnimationBuilder {
    private final AnimationDraft draft;

    AnimationBuilder(String id) {
        draft = new AnimationDraft(id);
    }

    /**
     * Sets the name that a model plugin knows it by; the id by default. {@code model/clip} also takes the duration,
     * loop mode, keyframes and effects of that clip.
     */
    public AnimationBuilder clip(String name) {
        draft.clip = name;
        return this;
    }

    /** Sets the length of one pass. */
    public AnimationBuilder durationTicks(double ticks) {
        draft.durationTicks = ticks;
        return this;
    }

    /** Sets what it does at its end; {@code ONCE} by default. */
    public AnimationBuilder loopMode(AnimationLoopMode mode) {
        draft.loopMode = mode;
        return this;
    }

    /** Has a loop start its later passes at this tick, so that what comes before it plays once. */
    public AnimationBuilder loopFromTicks(double ticks) {
        draft.loopFromTicks = ticks;
        return this;
    }

    /** Sets its rank in a conflict; {@code AMBIENT} by default. */
    public AnimationBuilder priority(AnimationPriority priority) {
        draft.priority = priority;
        return this;
    }

    /** Sets what it does on a tie; {@code REPLACE} by default. */
    public AnimationBuilder conflictPolicy(AnimationConflictPolicy policy) {
        draft.conflictPolicy = policy;
        return this;
    }

    /** Has another animation {@linkplain Animator#queue queued} whenever this one starts as a commanded playback. */
    public AnimationBuilder then(String animation) {
        draft.then = animation;
        return this;
    }

    /** Has a bone of the {@link #clip} move the entity, so that a lunge is animated only once. */
    public AnimationBuilder rootMotion(String bone) {
        draft.rootBone = bone;
        return this;
    }

    /** Adds a keyframe. Any order will do; those on one tick fire in the order they were added. */
    public AnimationBuilder keyframe(double tick, String label) {
        return keyframe(tick, label, "");
    }

    /** Adds a keyframe with an action line. */
    public AnimationBuilder keyframe(double tick, String label, String actionLine) {
        draft.keyframes.add(new AnimationDraft.Keyframe(tick, label, actionLine));
        return this;
    }

    /**
     * Has the keyframe run code, as one more action at the end of its line: once for each target, on the thread that
     * owns it. With no line the target is the caster. What the code throws is logged.
     */
    public AnimationBuilder run(Consumer<ActionStage.Invocation> action) {
        draft.lastKeyframe().actions.add(action);
        return this;
    }

    /** Has the engine evaluate Molang just before the keyframe. A transition in the same step sees what it sets. */
    public AnimationBuilder molang(String expression) {
        draft.lastKeyframe().molang = expression;
        return this;
    }

    /** Repeats the keyframe up to and including the end. */
    public AnimationBuilder repeatEvery(double everyTicks) {
        draft.lastKeyframe().everyTicks = everyTicks;
        draft.lastKeyframe().untilTick = null;
        return this;
    }

    /** Repeats the keyframe up to and including {@code untilTick}. */
    public AnimationBuilder repeatEvery(double everyTicks, double untilTick) {
        draft.lastKeyframe().everyTicks = everyTicks;
        draft.lastKeyframe().untilTick = untilTick;
        return this;
    }

    /** Like {@link CuelineApi#registerAnimation}, for the definition as it now stands. */
    public AnimationRegistration register(@Nullable Plugin owner) {
        return Backends.current().registerDraft(owner, draft);
    }
}
