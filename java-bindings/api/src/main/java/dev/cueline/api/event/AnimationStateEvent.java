package dev.cueline.api.event;

import dev.cueline.api.AnimationTarget;
import dev.cueline.api.internal.WatchedHandlerList;
import org.bukkit.event.HandlerList;
import org.jspecify.annotations.Nullable;

/** A controller's layer changed state. It comes on the owner thread. */
public final class AnimationStateEvent extends AnimationEvent {
    private static final HandlerList HANDLERS = new WatchedHandlerList();

    private final String layer;
    private final @Nullable String from;
    private final @Nullable String to;

    /** Cueline makes these. A plugin needs it only for its own tests. */
    public AnimationStateEvent(
            AnimationTarget target, String layer, @Nullable String from, @Nullable String to, boolean isAsynchronous) {
        super(target, isAsynchronous);
        this.layer = layer;
        this.from = from;
        this.to = to;
    }

    /** The name of the layer. */
    public String getLayer() {
        return layer;
    }

    /** The state that it left; null if it is new or was resting. */
    public @Nullable String getFrom() {
        return from;
    }

    /** The state that it entered; null if it now rests. */
    public @Nullable String getTo() {
        return to;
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
