package dev.cueline.api;

import dev.cueline.api.internal.Backends;
import dev.cueline.api.internal.EnableCallbacks;
import dev.cueline.api.internal.Unavailable;
import java.nio.file.Path;
import java.util.Collection;
import java.util.List;
import java.util.OptionalDouble;
import java.util.concurrent.CompletableFuture;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.function.Predicate;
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

    /**
     * Sets the owner's one callback for when Cueline is running. It runs at once if Cueline is, and then at the end of
     * each later enabling, on the thread that does it. Register definitions, files and listeners there, since
     * disabling Cueline drops them. This is the one entry that works while Cueline is disabled.
     *
     * @return false if an argument is null or the owner is disabled
     */
    public static boolean whenEnabled(@Nullable Plugin owner, @Nullable Runnable callback) {
        if (owner == null || callback == null || !owner.isEnabled()) {
            return false;
        }
        EnableCallbacks.Callback added = EnableCallbacks.set(owner, callback);
        Backends.current().run(added);
        return true;
    }

    /** The ids of all owners' definitions, sorted. */
    public static List<String> animationIds() {
        return Backends.current().animationIds();
    }

    /** The names of all owners' models, sorted. */
    public static List<String> modelNames() {
        return Backends.current().modelNames();
    }

    /** The ids of all owners' controllers and of the presets, sorted. */
    public static List<String> controllerIds() {
        return Backends.current().controllerIds();
    }

    /** The length of one pass of what an id or {@code model/clip} means to the owner. Empty if it means nothing. */
    public static OptionalDouble durationTicks(@Nullable Plugin owner, @Nullable String animation) {
        return Backends.current().durationTicks(owner, animation);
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
     * Adds an action for keyframe lines, which is run for each target on the thread that owns it. It lasts until it is
     * closed or its owner is disabled, through reloads and through Cueline's being disabled and enabled. It replaces a
     * stage of that id that the owner added in this way, and is refused if the id is taken in any other.
     */
    public static AnimationRegistration registerAction(
            @Nullable Plugin owner, @Nullable String id, @Nullable Consumer<ActionStage.Invocation> action) {
        return Backends.current().registerAction(owner, id, action);
    }

    /**
     * Like {@link #registerAction}, for a stage that picks the targets. It is run once, on the thread that owns the
     * line's origin, which is its invocation's target. It returns entities, blocks and locations, in any mix.
     */
    public static AnimationRegistration registerSource(
            @Nullable Plugin owner,
            @Nullable String id,
            @Nullable Function<ActionStage.Invocation, ? extends Collection<?>> source) {
        return Backends.current().registerSource(owner, id, source);
    }

    /** Like {@link #registerAction}, for a stage that keeps the targets for which it is true, as {@code where} does. */
    public static AnimationRegistration registerGate(
            @Nullable Plugin owner, @Nullable String id, @Nullable Predicate<ActionStage.Invocation> gate) {
        return Backends.current().registerGate(owner, id, gate);
    }

    /**
     * Adds an action that lasts until the next reload. The first registration of an id wins. Register it again from
     * {@link #onStageRegistryRebuilt}, or use {@link #registerAction}, which needs no such care.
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
