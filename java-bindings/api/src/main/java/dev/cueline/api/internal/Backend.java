package dev.cueline.api.internal;

import dev.cueline.api.ActionStage;
import dev.cueline.api.AnimationDefinition;
import dev.cueline.api.AnimationListener;
import dev.cueline.api.AnimationRegistration;
import dev.cueline.api.Animator;
import dev.cueline.api.CuelineResult;
import java.nio.file.Path;
import java.util.Collection;
import java.util.List;
import java.util.OptionalDouble;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.function.Predicate;
import org.bukkit.block.Block;
import org.bukkit.entity.Entity;
import org.bukkit.plugin.Plugin;
import org.jspecify.annotations.Nullable;

/** What stands behind {@code CuelineApi}. The default bodies are its answers when the plugin is not running. */
public interface Backend {
    default AnimationRegistration registerAnimation(@Nullable Plugin owner, @Nullable AnimationDefinition definition) {
        return Unavailable.REGISTRATION;
    }

    default CuelineResult<List<String>> loadFiles(@Nullable Plugin owner, @Nullable Path path) {
        return Unavailable.ANIMATOR.failure();
    }

    default Animator animator(@Nullable Plugin owner, @Nullable Entity entity) {
        return Unavailable.ANIMATOR;
    }

    default Animator blockAnimator(@Nullable Plugin owner, @Nullable Block block) {
        return Unavailable.ANIMATOR;
    }

    default AnimationRegistration addListener(@Nullable Plugin owner, @Nullable AnimationListener listener) {
        return Unavailable.REGISTRATION;
    }

    default AnimationRegistration registerStage(@Nullable Plugin owner, @Nullable ActionStage stage) {
        return Unavailable.REGISTRATION;
    }

    default boolean setRebuildCallback(@Nullable Plugin owner, @Nullable Runnable callback) {
        return false;
    }

    default AnimationRegistration addRebuildListener(@Nullable Plugin owner, @Nullable Runnable listener) {
        return Unavailable.REGISTRATION;
    }

    default AnimationRegistration registerDraft(@Nullable Plugin owner, AnimationDraft draft) {
        return Unavailable.REGISTRATION;
    }

    default AnimationRegistration registerAction(
            @Nullable Plugin owner, @Nullable String id, @Nullable Consumer<ActionStage.Invocation> action) {
        return Unavailable.REGISTRATION;
    }

    default AnimationRegistration registerSource(
            @Nullable Plugin owner,
            @Nullable String id,
            @Nullable Function<ActionStage.Invocation, ? extends Collection<?>> source) {
        return Unavailable.REGISTRATION;
    }

    default AnimationRegistration registerGate(
            @Nullable Plugin owner, @Nullable String id, @Nullable Predicate<ActionStage.Invocation> gate) {
        return Unavailable.REGISTRATION;
    }

    default List<String> animationIds() {
        return List.of();
    }

    default List<String> modelNames() {
        return List.of();
    }

    default List<String> controllerIds() {
        return List.of();
    }

    default OptionalDouble durationTicks(@Nullable Plugin owner, @Nullable String animation) {
        return OptionalDouble.empty();
    }

    default void run(EnableCallbacks.Callback callback) {}

    default void startCallingEvents() {}
}
