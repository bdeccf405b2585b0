package dev.cueline.api.event;

import dev.cueline.api.AnimationKeyframe;
import dev.cueline.api.AnimationPlayback;
import dev.cueline.api.AnimationTarget;
import dev.cueline.api.internal.WatchedHandlerList;
import org.bukkit.event.HandlerList;

/** A playback reached a keyframe. It comes on the owner thread, before the keyframe's action line. */
public final class AnimationKeyframeEvent extends AnimationEvent {
    private static final HandlerList HANDLERS = new WatchedHandlerList();

    private final AnimationPlayback playback;
    private final AnimationKeyframe keyframe;

    /** Cueline makes these. A plugin needs it only for its own tests. */
    public AnimationKeyframeEvent(
            AnimationTarget target, AnimationPlayback playback, AnimationKeyframe keyframe, boolean isAsynchronous) {
        super(target, isAsynchronous);
        this.playback = playback;
        this.keyframe = keyframe;
    }

    /** The playback, with its definition. */
    public AnimationPlayback getPlayback() {
        return playback;
    }

    /** The keyframe, with its label. */
    public AnimationKeyframe getKeyframe() {
        return keyframe;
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
