package dev.cueline.api;

import dev.cueline.api.internal.Backends;
import dev.cueline.api.internal.Unavailable;
import java.nio.file.Path;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import org.bukkit.block.Block;
import org.bukkit.entity.Entity;
import org.bukkit.plugin.Plugin;
import org.jspecify.annotations.Nullable;

/**
 * Every entry to Cueline. Any thread may call any method.
 *
 * <p>No method throws. While the plugin is absent, disabled or without its native library, each gives
 * a fixed answer whose reason is {@code cueline.unavailable}. All that an owner registers, loads, plays
 * or attaches is revoked when that plugin is disabled.
 */
public final class CuelineApi {
    private CuelineApi() {}

    /** Whether the plugin is running. */
    public static boolean isAvailable() {
        return Backends.current() != Unavailable.BACKEND;
    }

    /** Adds a definition, replacing the owner's earlier one of that id. It survives a reload. */
    public static AnimationRegistration registerAnimation(
            @Nullable Plugin owner, @Nullable AnimationDefinition definition) {
        return Backends.current().registerAnimation(owner, definition);
    }

    /**
     * Reads a file, folder or pack of animations, models and controllers, on the calling thread. Loading a
     * path again replaces what it gave. A file with errors keeps its last good version, and the rest load.
     *
     * @return the warnings; or, if there were errors, a failure whose message lists every problem
     */
    public static CuelineResult<List<String>> loadFiles(@Nullable Plugin owner, @Nullable Path path) {
        return Backends.current().loadFiles(owner, path);
    }

    /**
     * Plays an animation on channel {@code main}. The future always completes, and never exceptionally.
     * The listeners hear of the playback in the entity's next step.
     */
    public static CompletableFuture<CuelineResult<AnimationPlaybackHandle>> playAnimationAsync(
            @Nullable Plugin owner,
            @Nullable Entity entity,
            @Nullable String id,
            @Nullable CoreActionExecutionContext context) {
        PlayRequest request = PlayRequest.of(id == null ? "" : id);
        return CompletableFuture.completedFuture(
                animator(owner, entity).play(context == null ? request : request.context(context)));
    }

    /** Cancels the owner's playbacks of {@code id}, or all of them if it is null or blank. True if any stopped. */
    public static boolean stopAnimation(@Nullable Plugin owner, @Nullable Entity entity, @Nullable String id) {
        return animator(owner, entity).stop(id);
    }

    /** The controller, model, variables, facts and playbacks of an entity. */
    public static Animator animator(@Nullable Plugin owner, @Nullable Entity entity) {
        return Backends.current().animator(owner, entity);
    }

    /** The same for a block. What is set there lasts until the block is broken or its chunk unloads. */
    public static Animator blockAnimator(@Nullable Plugin owner, @Nullable Block block) {
        return Backends.current().blockAnimator(owner, block);
    }

    /** Adds a listener to every owner's animations. An owner may have several. */
    public static AnimationRegistration addAnimationListener(
            @Nullable Plugin owner, @Nullable AnimationListener listener) {
        return Backends.current().addListener(owner, listener);
    }

    /**
     * Adds an action for keyframe lines. The first registration of an id wins. A reload rebuilds the table of
     * stages, so register again from {@link #onStageRegistryRebuilt}.
     */
    public static AnimationRegistration registerActionStage(@Nullable Plugin owner, @Nullable ActionStage stage) {
        return Backends.current().registerStage(owner, stage);
    }

    /** Sets the owner's one callback for a rebuild of the stage table. Returns whether it was accepted. */
    public static boolean onStageRegistryRebuilt(@Nullable Plugin owner, @Nullable Runnable callback) {
        return Backends.current().setRebuildCallback(owner, callback);
    }

    /** Like {@link #onStageRegistryRebuilt}, but adds to the owner's earlier listeners. */
    public static AnimationRegistration addStageRegistryRebuildListener(
            @Nullable Plugin owner, @Nullable Runnable listener) {
        return Backends.current().addRebuildListener(owner, listener);
    }
}
