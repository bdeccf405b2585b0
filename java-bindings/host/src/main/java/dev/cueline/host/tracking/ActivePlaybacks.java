package dev.cueline.host.tracking;

import dev.cueline.Actor;
import dev.cueline.ChangeEvent;
import dev.cueline.PlayEvent;
import dev.cueline.PlayOptions;
import dev.cueline.PlayResult;
import dev.cueline.Playback;
import dev.cueline.PlaybackEvent;
import dev.cueline.QueuedEvent;
import dev.cueline.StopEvent;
import dev.cueline.StopReason;
import java.util.HashMap;
import java.util.Map;
import java.util.Objects;
import java.util.UUID;
import java.util.concurrent.ConcurrentHashMap;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/** What the server remembers of one entity's playbacks, from the call or event that starts or queues each to its end. */
public final class ActivePlaybacks {
    /** What a commanded playback was asked for with. */
    record Command(PlaybackContext context, Consumer<@Nullable StopReason> onEnd) {
        static final Consumer<@Nullable StopReason> NO_CALLBACK = reason -> {};
    }

    private final long entitySerial;
    /** The playbacks and clips whose play event has been delivered, by playback id. */
    private final Map<Integer, PlaybackInfo> started = new ConcurrentHashMap<>();
    /** The commanded playbacks, including those that wait, or whose play event is still to come. */
    private final Map<Playback, Command> commands = new HashMap<>();
    /** The speeds that were set between a call to play and its event, which still has the first speed. */
    private final Map<Playback, Double> speedsBeforeStart = new HashMap<>();

    /** The playback whose stop was delivered last, which later listeners of that event still ask for. */
    private @Nullable PlaybackInfo lastStopped;

    private volatile boolean isPoseChecked;

    ActivePlaybacks(long entitySerial) {
        this.entitySerial = entitySerial;
    }

    /** The playback that a play, keyframe, change or stop is about, while that event is being delivered. */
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

    /** Notes a new clip or model, whose bones may have warnings of their own. */
    public void notePoseChange() {
        if (isPoseChecked) {
            isPoseChecked = false;
        }
    }

    /** True once after each {@link #notePoseChange}, for whoever then logs the warnings. */
    public boolean takePoseCheck() {
        if (isPoseChecked) {
            return false;
        }
        isPoseChecked = true;
        return true;
    }

    /** Null for a controller's clip. */
    public synchronized @Nullable PlaybackContext contextOf(@Nullable Playback playback) {
        Command command = commands.get(playback);
        return command == null ? null : command.context;
    }

    /** The lock spans the engine's call, so that no event of the playback can come before its context. */
    synchronized PlayResult play(Actor actor, Command command, String animation, PlayOptions options) {
        PlayResult result = command.context.owner().play(actor, animation, options);
        if (result.isStarted()) {
            commands.put(result.playback(), command);
        }
        return result;
    }

    synchronized Playback queue(Actor actor, Command command, String animation, PlayOptions options) {
        Playback playback = command.context.owner().queue(actor, animation, options);
        commands.put(playback, command);
        return playback;
    }

    /** Cancels the commanded playbacks that have had a step, which drops what waits behind them. */
    synchronized void cancelStarted() {
        commands.keySet().stream()
                .filter(playback -> started.containsKey(playback.id()))
                .forEach(Playback::cancel);
    }

    synchronized boolean isEmpty() {
        return started.isEmpty() && commands.isEmpty();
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
        }
        return true;
    }

    /** {@code ifRestored} is the context of a playback that no call has started, since a context is not saved. */
    public synchronized void onPlay(PlayEvent event, PlaybackContext ifRestored) {
        PlaybackInfo info = new PlaybackInfo(idOf(event.playbackId()), event);
        started.put(event.playbackId(), info);
        notePoseChange();
        adopt(event.playback(), ifRestored);
        Double speed = speedsBeforeStart.remove(event.playback());
        if (speed != null) {
            info.noteSpeed(speed);
        }
    }

    /** A playback that a definition's {@code then} has queued takes its leader's context. */
    synchronized void onQueued(QueuedEvent event, PlaybackContext ifRestored) {
        PlaybackInfo leader = started.get(event.leaderId());
        PlaybackContext inherited = leader == null ? null : contextOf(leader.handle());
        adopt(event.playback(), inherited == null ? ifRestored : inherited);
    }

    private void adopt(@Nullable Playback playback, PlaybackContext context) {
        if (playback != null && !commands.containsKey(playback)) {
            commands.put(playback, new Command(context, Command.NO_CALLBACK));
        }
    }

    public void onChange(ChangeEvent event) {
        PlaybackInfo info = started.get(event.playbackId());
        if (info != null) {
            info.noteSpeed(event.speed());
        }
    }

    /** Forgets a playback that has stopped, and returns who waits for its end. */
    synchronized Consumer<@Nullable StopReason> onStop(StopEvent event) {
        lastStopped = started.remove(event.playbackId());
        if (lastStopped != null) {
            lastStopped.noteStop(event.isCutShort());
        }
        return forget(event.playback());
    }

    /** Returns who waits for its end. */
    synchronized Consumer<@Nullable StopReason> forget(@Nullable Playback playback) {
        speedsBeforeStart.remove(playback);
        Command command = commands.remove(playback);
        return command == null ? Command.NO_CALLBACK : command.onEnd;
    }
}
