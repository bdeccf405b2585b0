package dev.cueline.api.event;

import dev.cueline.api.AnimationPlayback;
import dev.cueline.api.AnimationTarget;
import dev.cueline.api.internal.WatchedHandlerList;
import org.bukkit.event.HandlerList;

/** A commanded playback or a controller's clip began. It comes on the owner thread, and one stop will follow. */
public final class AnimationPlayEvent extends AnimationEvent {
    private static final HandlerList HANDLERS = new WatchedHandlerList();

    private final AnimationPlayback playback;

    /** Cueline makes these. A plugin needs it only for its own tests. */
    public AnimationPlayEvent(AnimationTarget target, AnimationPlayback playback, boolean isAsynchronous) {
        super(target, isAsynchronous);
        this.playback = playback;
    }

    /** The playback, with its definition. */
    public AnimationPlayback getPlayback() {
        return playback;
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
