package dev.cueline.api.event;

import dev.cueline.api.AnimationTarget;
import dev.cueline.api.PlayRequest;
import org.bukkit.event.Cancellable;
import org.bukkit.event.HandlerList;

/**
 * Somebody asks to play or queue an animation, and a listener may refuse. The name has not been looked up yet.
 *
 * <p>It comes on the thread that asks, with none of Cueline's locks held. Off the server's tick threads it is
 * {@linkplain #isAsynchronous asynchronous}, and on Folia another region may own the target. It does not come for a
 * controller's clips, nor for what {@code then} or a restore begins.
 */
public final class AnimationPrePlayEvent extends AnimationEvent implements Cancellable {
    /** Where a request comes from. More may be added. */
    public enum Cause {
        /** A plugin's call. */
        API,
        /** {@code /cueline play}. */
        COMMAND,
        /** The action {@code play_animation}. */
        ACTION
    }

    private static final HandlerList HANDLERS = new HandlerList();

    private final PlayRequest request;
    private final Cause cause;
    private final boolean isQueued;
    private boolean isCancelled;

    /** Cueline makes these. A plugin needs it only for its own tests. */
    public AnimationPrePlayEvent(
            AnimationTarget target, PlayRequest request, Cause cause, boolean isQueued, boolean isAsynchronous) {
        super(target, isAsynchronous);
        this.request = request;
        this.cause = cause;
        this.isQueued = isQueued;
    }

    /** The animation, its channel and its other options. */
    public PlayRequest getRequest() {
        return request;
    }

    /** Who asks. */
    public Cause getCause() {
        return cause;
    }

    /** Whether it is to wait for its channel, and not compete for it. */
    public boolean isQueued() {
        return isQueued;
    }

    @Override
    public boolean isCancelled() {
        return isCancelled;
    }

    @Override
    public void setCancelled(boolean isCancelled) {
        this.isCancelled = isCancelled;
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
