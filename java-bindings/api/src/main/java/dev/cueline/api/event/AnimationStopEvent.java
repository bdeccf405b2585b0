package dev.cueline.api.event;

import dev.cueline.api.AnimationPlayback;
import dev.cueline.api.AnimationTarget;
import dev.cueline.api.internal.WatchedHandlerList;
import org.bukkit.event.HandlerList;

/** A playback ended. It comes on the owner thread, and the entity may have been removed. */
public final class AnimationStopEvent extends AnimationEvent {
    private static final HandlerList HANDLERS = new WatchedHandlerList();

    private final AnimationPlayback playback;
    private final String reason;

    /** Cueline makes these. A plugin needs it only for its own tests. */
    public AnimationStopEvent(
            AnimationTarget target, AnimationPlayback playback, String reason, boolean isAsynchronous) {
        super(target, isAsynchronous);
        this.playback = playback;
        this.reason = reason;
    }

    /** The playback, with its definition. */
    public AnimationPlayback getPlayback() {
        return playback;
    }

    /** One of the reasons of {@link dev.cueline.api.AnimationListener#onStop(AnimationTarget, AnimationPlayback, String)}. */
    public String getReason() {
        return reason;
    }

    @Override
    public HandlerList getHandlers() {
        return HANDLERS;
    }

    /** The listeners of this event, as Bukkit requires. */
    public static HandlerList getHandlerList() {
        return HANDLERS;
    }
}
