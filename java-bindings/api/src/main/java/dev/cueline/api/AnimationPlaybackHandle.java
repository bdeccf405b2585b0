package dev.cueline.api;

import dev.cueline.api.internal.Unavailable;
import java.util.OptionalDouble;
import java.util.UUID;
import java.util.concurrent.CompletableFuture;

/** Steers a playback that a plugin started, from any thread. */
public interface AnimationPlaybackHandle {
    /** The id that listeners are given. */
    UUID playbackId();

    /** The name that it was asked for by, trimmed and lower-cased. */
    String definitionId();

    /** Whether it has ended, and how. */
    State state();

    /** True until it ends, also while it is paused or waits in a queue. */
    default boolean playing() {
        return state() == State.PLAYING;
    }

    /**
     * Ends the playback or takes it out of its queue, and does nothing if it has ended. After a cancel on the owner
     * thread, even inside a listener, none of its keyframes or action lines runs.
     */
    void cancel();

    /** Holds the playback where it is, or lets it go on. False if it has ended. */
    boolean setPaused(boolean isPaused);

    /** Sets the ticks per step. False if it has ended, or the speed is not from 0 to 100. */
    boolean setSpeed(double speed);

    // Cueline's handles override the methods below. Their bodies keep a plugin's own implementation compiling.

    /**
     * Moves it, either way, to where it will be in its next step. Keyframes exactly there fire, and those passed over
     * do not. A position past the duration is the duration.
     *
     * @return false if it has ended, or the position is negative or not a number
     */
    default boolean seek(double ticks) {
        return false;
    }

    /** Where it stands in its present pass. Empty while it waits in a queue, and once it has ended. */
    default OptionalDouble positionTicks() {
        return OptionalDouble.empty();
    }

    /** Whether {@link #setPaused} is holding it. */
    default boolean isPaused() {
        return false;
    }

    /**
     * A future that completes on the owner thread, just before listeners hear the stop, and never exceptionally. Do
     * not wait for it on that thread. Completing or cancelling it does nothing to the playback.
     *
     * @return one of the {@linkplain AnimationListener#onStop(AnimationTarget, AnimationPlayback, String) reasons for
     *     a stop}, or {@code dropped} if it left its queue without starting
     */
    default CompletableFuture<String> whenStopped() {
        return CompletableFuture.completedFuture(Unavailable.REASON_KEY);
    }

    /** Where a playback is in its life. */
    enum State {
        /** It has not ended, though it may be paused or waiting. */
        PLAYING,
        /** It reached its end. */
        FINISHED,
        /** It ended in any other way. */
        CANCELLED
    }
}
