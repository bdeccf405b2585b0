package dev.cueline.api;

import java.util.UUID;

/** Steers a playback that a plugin started, from any thread. */
public interface AnimationPlaybackHandle {
    /** The id that listeners are given. */
    UUID playbackId();

    /** The name that it was asked for by, trimmed and lower-cased. */
    String definitionId();

    /** Whether it has ended, and how. */
    State state();

    /** True until it ends, also while it is paused. */
    default boolean playing() {
        return state() == State.PLAYING;
    }

    /**
     * Ends the playback, and does nothing if it has ended. After a cancel on the owner thread, even inside a
     * listener, none of its keyframes or action lines runs.
     */
    void cancel();

    /** Holds the playback where it is, or lets it go on. False if it has ended. */
    boolean setPaused(boolean isPaused);

    /** Sets the ticks per step. False if it has ended, or the speed is not from 0 to 100. */
    boolean setSpeed(double speed);

    /** Where a playback is in its life. */
    enum State {
        /** It has not ended, though it may be paused. */
        PLAYING,
        /** It reached its end. */
        FINISHED,
        /** It ended in any other way. */
        CANCELLED
    }
}
