package dev.cueline.api;

import dev.cueline.api.internal.Unavailable;
import dev.cueline.api.pose.AnimationPose;
import java.util.List;
import java.util.Map;
import java.util.concurrent.CompletableFuture;
import org.jspecify.annotations.Nullable;

/**
 * One owner's access to one entity or block. It is cheap to make, and any thread may use it.
 *
 * <p>Each call is decided at once, and its events come out of the next step, on the owner thread.
 */
public interface Animator {
    /** Starts a playback, or says why not. */
    CuelineResult<AnimationPlaybackHandle> play(PlayRequest request);

    /**
     * Like {@link #play}, for a caller that only needs to know when and how it ends.
     *
     * @return {@link AnimationPlaybackHandle#whenStopped}; or, for a request that is refused, a future that is already
     *     complete with the {@linkplain CuelineResult#reasonKey reason key}
     */
    default CompletableFuture<String> playUntilStopped(PlayRequest request) {
        CuelineResult<AnimationPlaybackHandle> result = play(request);
        return result.optionalValue()
                .map(AnimationPlaybackHandle::whenStopped)
                .orElseGet(() -> CompletableFuture.completedFuture(result.reasonKey()));
    }

    /**
     * Has a playback wait behind its channel's playback and what already waits, or start if the channel is free. It
     * starts in the very step where the one before it finishes, whatever their priorities. A loop ahead of it finishes
     * at the end of its pass. If the one that is playing ends in any other way, all that waits is dropped.
     */
    default CuelineResult<AnimationPlaybackHandle> queue(PlayRequest request) {
        return unsupported("queue");
    }

    /** Cancels this owner's playbacks of an animation, or all of them if it is null or blank. True if any stopped. */
    boolean stop(@Nullable String animation);

    /**
     * Sets the controller: a preset such as {@code mob}, a player controller, a graph, or a Bedrock entity or
     * controller. With a null model the present one stays. A model plugin that has the model puts it on the entity.
     *
     * @return warnings, such as clips that the model lacks
     */
    CuelineResult<List<String>> attach(String controller, @Nullable String model);

    /** Takes the controller away, with its clips and any model that Cueline put on. False if there was none. */
    boolean detach();

    /** Sets the model whose clips are played, which a model plugin that has it puts on. Returns any warnings. */
    CuelineResult<List<String>> setModel(String model);

    /** Has the states of that name play another clip here, or their own again if it is null. Returns any warnings. */
    CuelineResult<List<String>> remapClip(String state, @Nullable String clip);

    /** Enters a state in the next step, or as soon as an exclusive state has ended. */
    default CuelineResult<Void> setState(String layer, String state) {
        return setState(layer, state, 1, -1);
    }

    /**
     * Like {@link #setState(String, String)}.
     *
     * @param speed a factor on the state's own speed
     * @param cancelOnMoveAfterTicks the tick of the state from which moving ends it; negative for never
     */
    CuelineResult<Void> setState(String layer, String state, double speed, int cancelOnMoveAfterTicks);

    /** The state of each layer that is not resting, in the controller's order. */
    Map<String, String> states();

    /** What is playing, with positions as of the latest step: enough to catch a late viewer up. */
    List<AnimationPlayback> playing();

    /** Sets what Molang reads as {@code v.name} to a Number, Boolean or String. Null unsets it. */
    CuelineResult<Void> setVariable(String name, @Nullable Object value);

    /** A Double or a String, or null if the variable is unset. */
    @Nullable
    Object variable(String name);

    /**
     * Sets what Molang reads as {@code q.name} to a Number, Boolean or String. If Cueline senses that fact, it
     * stops doing so until this is called with null. {@code hurt} and the swings last one step.
     */
    CuelineResult<Void> setFact(String name, @Nullable Object value);

    /**
     * Has the entity sensed only every few ticks while no player is near it, whatever its binding says. Keyframes,
     * pulses and deaths stay exact.
     *
     * @param distanceBlocks how near a player must be, 0 or more
     * @param periodTicks from 1 to 1200; with 1 the entity is sensed in every tick again
     */
    default CuelineResult<Void> setLevelOfDetail(double distanceBlocks, int periodTicks) {
        return unsupported("level of detail");
    }

    /**
     * Has Cueline keep what {@link #save} gives with the entity, or with a block's chunk. It then comes back after a
     * chunk unload, a restart, a change of world and a reload. Turning it off deletes what was kept.
     */
    default CuelineResult<Void> setPersistent(boolean isPersistent) {
        return unsupported("saving");
    }

    /**
     * The controller, model, variables, states, playbacks and queues of every owner, with their positions. Facts and
     * the contexts of playbacks are left out. It changes nothing.
     */
    default CuelineResult<byte[]> save() {
        return unsupported("saving");
    }

    /**
     * Puts what {@link #save} gave, on this or another entity, in place of what is here. The next step reports the
     * states and the plays, runs no entry effect, and goes on from the saved positions. Damaged or newer bytes are
     * refused, and change nothing.
     *
     * @return warnings of what no longer exists, which is left out
     */
    default CuelineResult<List<String>> restore(byte[] saved) {
        return unsupported("saving");
    }

    /** Where its bones are, from all that it plays. It follows the entity or block, and may be kept. */
    default AnimationPose pose() {
        return Unavailable.POSE;
    }

    /** Cueline's animators override what calls this. It keeps a plugin's own implementation compiling. */
    private static <T> CuelineResult<T> unsupported(String feature) {
        return CuelineResult.failure(
                FailureKind.UNAVAILABLE, Unavailable.REASON_KEY, "this animator has no " + feature);
    }
}
