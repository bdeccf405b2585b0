package dev.cueline.api;

import java.util.Comparator;
import java.util.List;
import java.util.Locale;
import java.util.Objects;
import java.util.stream.Stream;

/**
 * A timeline with keyframes. Listeners also get one for each clip from a file, with times rounded up to ticks.
 *
 * @param id trimmed and lower-cased
 * @param engineAnimation the name that a model plugin knows it by; {@code model/clip} also brings in that
 *     clip's keyframes and effects
 * @param durationTicks its length, and the period of a loop
 * @param loop whether it starts over at its end
 * @param priority null means {@code AMBIENT}
 * @param conflictPolicy null means {@code REPLACE}
 * @param keyframes sorted by tick, with ties in the order given
 */
public record AnimationDefinition(
        String id,
        String engineAnimation,
        int durationTicks,
        boolean loop,
        AnimationPriority priority,
        AnimationConflictPolicy conflictPolicy,
        List<AnimationKeyframe> keyframes) {
    /** Replaces nulls with the defaults, and leaves out null keyframes. */
    public AnimationDefinition {
        id = Objects.requireNonNullElse(id, "").trim().toLowerCase(Locale.ROOT);
        engineAnimation = Objects.requireNonNullElse(engineAnimation, "").trim();
        priority = Objects.requireNonNullElse(priority, AnimationPriority.AMBIENT);
        conflictPolicy = Objects.requireNonNullElse(conflictPolicy, AnimationConflictPolicy.REPLACE);
        keyframes = Stream.ofNullable(keyframes)
                .flatMap(List::stream)
                .filter(Objects::nonNull)
                .sorted(Comparator.comparingInt(AnimationKeyframe::tick))
                .toList();
    }

    /** The same as the constructor. */
    public static AnimationDefinition of(
            String id,
            String engineAnimation,
            int durationTicks,
            boolean loop,
            AnimationPriority priority,
            AnimationConflictPolicy conflictPolicy,
            List<AnimationKeyframe> keyframes) {
        return new AnimationDefinition(id, engineAnimation, durationTicks, loop, priority, conflictPolicy, keyframes);
    }

    /** Starts a definition that needs more than this record holds, such as another loop mode, a follower or code. */
    public static AnimationBuilder builder(String id) {
        return new AnimationBuilder(id);
    }

    /** Whether it has an id. */
    public boolean valid() {
        return !id.isEmpty();
    }
}
