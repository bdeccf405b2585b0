package dev.cueline;

import java.util.Objects;
import java.util.OptionalDouble;
import org.jspecify.annotations.Nullable;

/** The handle of one commanded playback. Its methods are safe to call for ever, on any thread. */
public final class Playback {
    private final Actor actor;
    private final int serial;
    /** Null while the playback is not known to have ended. Threads that race to set it all set the same state. */
    private volatile @Nullable PlaybackState finalState;

    Playback(Actor actor, int serial) {
        this.actor = actor;
        this.serial = serial;
    }

    /** The actor that it plays on. */
    public Actor actor() {
        return actor;
    }

    /** The {@link PlaybackEvent#playbackId} of its events. */
    public int id() {
        return serial;
    }

    /** Where it is in its life. It is final by the time a listener hears the stop, and never changes again. */
    public PlaybackState state() {
        PlaybackState known = finalState;
        if (known != null) {
            return known;
        }
        int code = Native.playbackState(actor.engine.handle, actor.id, serial);
        // If the engine has forgotten the playback, its stop event is on the way and will set the state.
        if (code > PlaybackState.PLAYING.ordinal()) {
            finalState = Codes.PLAYBACK_STATES.get(code);
        }
        return Objects.requireNonNullElse(finalState, PlaybackState.PLAYING);
    }

    /**
     * Stops it, or takes it out of its queue. On the actor's owner thread, even inside a callback, no further keyframe
     * of it is delivered.
     *
     * @return false if it had already ended, in which case nothing changes
     */
    public boolean cancel() {
        if (finalState != null || !Native.cancel(actor.engine.handle, actor.id, serial)) {
            return false;
        }
        finalState = PlaybackState.CANCELLED;
        actor.engine.notePossibleStop();
        return true;
    }

    /** Holds it where it is. Returns false if it has ended. */
    public boolean pause() {
        return Native.setPaused(actor.engine.handle, actor.id, serial, true);
    }

    /** Lets it go on. Returns false if it has ended. */
    public boolean resume() {
        return Native.setPaused(actor.engine.handle, actor.id, serial, false);
    }

    /** Gives it a new speed, in ticks per step from 0 to 100. Returns false if it has ended. */
    public boolean setSpeed(double speed) {
        return Native.setSpeed(actor.engine.handle, actor.id, serial, speed);
    }

    /**
     * Moves it, either way, so that it is at that position in its next step. Keyframes exactly there fire, and those
     * passed over do not. A position past the duration is the duration.
     *
     * @return false if it has ended
     */
    public boolean seek(double positionTicks) {
        return Native.seek(actor.engine.handle, actor.id, serial, positionTicks);
    }

    /** Where it is in its current pass. Empty while it waits in a queue, and once it has ended. */
    public OptionalDouble positionTicks() {
        double ticks = Native.positionTicks(actor.engine.handle, actor.id, serial);
        return Double.isNaN(ticks) ? OptionalDouble.empty() : OptionalDouble.of(ticks);
    }

    /** Whether it is held where it is. False once it has ended. */
    public boolean isPaused() {
        return Native.isPaused(actor.engine.handle, actor.id, serial);
    }

    void end(boolean hasFinished) {
        if (finalState == null) {
            finalState = hasFinished ? PlaybackState.FINISHED : PlaybackState.CANCELLED;
        }
    }
}
