package dev.cueline;

import java.lang.invoke.VarHandle;
import java.util.Objects;
import java.util.concurrent.atomic.AtomicIntegerFieldUpdater;
import java.util.concurrent.atomic.AtomicReferenceFieldUpdater;
import org.jspecify.annotations.Nullable;

/** The handle of one commanded playback. Its methods are safe to call for ever, on any thread. */
public final class Playback {
    /** A commanded playback's serial is odd, so neither is one. */
    static final int UNDER_WAY = 0;

    static final int REFUSED = 2;

    private static final AtomicIntegerFieldUpdater<Playback> SERIAL =
            AtomicIntegerFieldUpdater.newUpdater(Playback.class, "serial");
    private static final AtomicReferenceFieldUpdater<Playback, PlaybackState> FINAL_STATE =
            AtomicReferenceFieldUpdater.newUpdater(Playback.class, PlaybackState.class, "finalState");

    /** {@link #UNDER_WAY} until its play has returned, and nobody outside gets the handle before that. */
    volatile int serial;
    /** Belongs to {@link LivePlaybacks}. */
    @Nullable
    Playback older;
    /** No more events will ask for it. Another thread may see this late, which only keeps it listed for longer. */
    boolean isSpent;

    private final Actor actor;
    private volatile @Nullable PlaybackState finalState;

    Playback(Actor actor) {
        this.actor = actor;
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
        // Where the engine has forgotten, the stop is on its way and will tell.
        if (code > PlaybackState.PLAYING.ordinal()) {
            settle(Codes.PLAYBACK_STATES.get(code));
        }
        return Objects.requireNonNullElse(finalState, PlaybackState.PLAYING);
    }

    /**
     * Stops it. On the actor's owner thread, even inside a callback, no further keyframe of it is delivered.
     *
     * @return false if it had already ended, in which case nothing changes
     */
    public boolean cancel() {
        if (finalState != null || !Native.cancel(actor.engine.handle, actor.id, serial)) {
            return false;
        }
        settle(PlaybackState.CANCELLED);
        actor.markInterrupted();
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

    void begin(int issuedSerial) {
        SERIAL.lazySet(this, issuedSerial);
        // As for a final field: even a thread that gets the handle through a race sees its serial.
        VarHandle.storeStoreFence();
    }

    void end(StopReason reason) {
        if (finalState == null) {
            settle(reason == StopReason.FINISHED ? PlaybackState.FINISHED : PlaybackState.CANCELLED);
        }
    }

    /** Every thread that gets here has the same state, so none needs a fence. */
    private void settle(PlaybackState state) {
        FINAL_STATE.lazySet(this, state);
    }
}
