package dev.cueline.host.tracking;

import dev.cueline.Actor;
import dev.cueline.PlayEvent;
import dev.cueline.PlayOptions;
import dev.cueline.PlayResult;
import dev.cueline.Playback;
import dev.cueline.PlaybackEvent;
import dev.cueline.StopEvent;
import java.util.HashMap;
import java.util.Map;
import java.util.Objects;
import java.util.UUID;
import java.util.concurrent.ConcurrentHashMap;
import org.jspecify.annotations.Nullable;

/** What the server remembers of one entity's playbacks, from the call or event that starts each to its stop. */
public final class ActivePlaybacks {
    private final long entitySerial;
    /** The playbacks and clips whose play event has been delivered, by playback id. */
    private final Map<Integer, PlaybackInfo> started = new ConcurrentHashMap<>();
    /** The commanded playbacks, including those whose play event is still to come. */
    private final Map<Playback, PlaybackContext> contexts = new HashMap<>();
    /** The speeds that were set between a call to play and its event, which still has the first speed. */
    private final Map<Playback, Double> speedsBeforeStart = new HashMap<>();

    /** The playback whose stop was delivered last, which later listeners of that event still ask for. */
    private @Nullable PlaybackInfo lastStopped;

    ActivePlaybacks(long entitySerial) {
        this.entitySerial = entitySerial;
    }

    /** The playback that an event is about, while that event is being delivered. */
    public PlaybackInfo infoOf(PlaybackEvent event) {
        PlaybackInfo info = started.get(event.playbackId());
        return info == null ? Objects.requireNonNull(lastStopped) : info;
    }

    /** Null before the playback's play event, and after its stop. */
    public @Nullable PlaybackInfo findStarted(int playbackId) {
        return started.get(playbackId);
    }

    /** An id that no playback of any other entity has. */
    public UUID idOf(int playbackId) {
        return new UUID(entitySerial, playbackId);
    }

    /** Null for a controller's clip. */
    public synchronized @Nullable PlaybackContext contextOf(@Nullable Playback playback) {
        return contexts.get(playback);
    }

    /** The lock spans the engine's call, so that no event of the playback can come before its context. */
    synchronized PlayResult play(Actor actor, PlaybackContext context, String animation, PlayOptions options) {
        PlayResult result = context.owner().play(actor, animation, options);
        if (result.isStarted()) {
            contexts.put(result.playback(), context);
        }
        return result;
    }

    /** Cancels the commanded playbacks that have had a step. */
    synchronized void cancelStarted() {
        contexts.keySet().stream()
                .filter(playback -> started.containsKey(playback.id()))
                .forEach(Playback::cancel);
    }

    synchronized boolean isEmpty() {
        return started.isEmpty() && contexts.isEmpty();
    }

    /**
     * Like {@link Playback#setSpeed}, and remembers the speed for the events of the playback's last step, which come
     * when the engine has forgotten it.
     */
    public synchronized boolean setSpeed(Playback playback, double speed) {
        if (!playback.setSpeed(speed)) {
            return false;
        }
        PlaybackInfo info = started.get(playback.id());
        if (info == null) {
            speedsBeforeStart.put(playback, speed);
        } else {
            info.noteSpeed(speed);
            info.announceSpeed();
        }
        return true;
    }

    /** Like {@link Playback#pause} and {@link Playback#resume}, and tells a renderer. */
    public boolean setPaused(Playback playback, boolean isPaused) {
        boolean hasChanged = isPaused ? playback.pause() : playback.resume();
        PlaybackInfo info = started.get(playback.id());
        if (hasChanged && info != null) {
            info.announceSpeed();
        }
        return hasChanged;
    }

    public synchronized void onPlay(PlayEvent event) {
        PlaybackInfo info = new PlaybackInfo(idOf(event.playbackId()), event);
        started.put(event.playbackId(), info);
        Double speed = speedsBeforeStart.remove(event.playback());
        if (speed != null) {
            info.noteSpeed(speed);
        }
    }

    public synchronized void onStop(StopEvent event) {
        lastStopped = started.remove(event.playbackId());
        contexts.remove(event.playback());
        if (lastStopped != null) {
            lastStopped.noteStop();
        }
    }
}
