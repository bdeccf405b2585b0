package dev.cueline.host.tracking;

import dev.cueline.Actor;
import dev.cueline.Animation;
import dev.cueline.CuelineException;
import dev.cueline.LoopMode;
import dev.cueline.PlayEvent;
import dev.cueline.Playback;
import dev.cueline.PlaybackState;
import dev.cueline.Playing;
import java.util.UUID;
import org.jspecify.annotations.Nullable;

/**
 * One playback or clip, as listeners and renderers read it. No event tells of a new weight, or of the speed that a
 * controller gives a clip, so the engine is asked for those two while the playback runs. After its end they are the
 * last that were known.
 */
public final class PlaybackInfo {
    private final UUID id;
    private final int playbackId;
    /** Null for a controller's clip, and in a snapshot. */
    private final @Nullable Playback handle;

    private final Animation animation;
    private final @Nullable String layer;
    private final LoopMode loopMode;
    private final double blendTicks;
    private final double positionTicks;

    private volatile @Nullable Object attachment;
    private volatile boolean wasCutShort;
    private double speed;
    private double weight;
    /** The actor to ask. Null after the stop, and in a snapshot. */
    private @Nullable Actor playingOn;

    PlaybackInfo(UUID id, PlayEvent event) {
        this.id = id;
        playbackId = event.playbackId();
        handle = event.playback();
        animation = event.animation();
        layer = event.layer();
        loopMode = event.loopMode();
        blendTicks = event.blendTicks();
        positionTicks = event.positionTicks();
        speed = event.speed();
        weight = event.weight();
        playingOn = event.actor();
    }

    /** A snapshot, which never changes. */
    public PlaybackInfo(UUID id, Playing playing) {
        this.id = id;
        playbackId = playing.playbackId();
        handle = null;
        animation = playing.animation();
        layer = playing.layer().orElse(null);
        loopMode = playing.loopMode();
        blendTicks = 0;
        positionTicks = playing.positionTicks();
        speed = playing.speed();
        weight = playing.weight();
    }

    public UUID id() {
        return id;
    }

    /** The engine's number for it. */
    public int playbackId() {
        return playbackId;
    }

    /** What a server's own API keeps with the playback, so as not to make it again for each event. */
    public @Nullable Object attachment() {
        return attachment;
    }

    public void attach(Object newAttachment) {
        attachment = newAttachment;
    }

    public Animation animation() {
        return animation;
    }

    /** The controller's layer, or null for a commanded playback. */
    public @Nullable String layer() {
        return layer;
    }

    public LoopMode loopMode() {
        return loopMode;
    }

    public double blendTicks() {
        return blendTicks;
    }

    /** Where the playback began or, in a snapshot, where it stood. */
    public double positionTicks() {
        return positionTicks;
    }

    public synchronized double speed() {
        refresh();
        return speed;
    }

    public synchronized double weight() {
        refresh();
        return weight;
    }

    /** As {@link dev.cueline.StopEvent#isCutShort}. A handle knows of a cancel before its stop event comes. */
    public boolean isCutShort() {
        return handle == null ? wasCutShort : handle.state() == PlaybackState.CANCELLED;
    }

    @Nullable
    Playback handle() {
        return handle;
    }

    synchronized void noteSpeed(double newSpeed) {
        speed = newSpeed;
    }

    synchronized void noteStop(boolean isCutShort) {
        wasCutShort = isCutShort;
        playingOn = null;
    }

    private void refresh() {
        if (playingOn == null) {
            return;
        }
        try {
            for (Playing playing : playingOn.playing()) {
                if (playing.playbackId() == playbackId) {
                    speed = playing.speed();
                    weight = playing.weight();
                }
            }
        } catch (CuelineException failure) {
            // A removal or a shutdown delivers the last events when the engine no longer knows the actor.
            if (failure.code() != CuelineException.Code.ACTOR_REMOVED
                    && failure.code() != CuelineException.Code.CLOSED) {
                throw failure;
            }
        }
    }
}
