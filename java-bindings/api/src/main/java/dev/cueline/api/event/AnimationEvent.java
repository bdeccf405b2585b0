package dev.cueline.api.event;

import dev.cueline.api.AnimationTarget;
import org.bukkit.block.Block;
import org.bukkit.entity.Entity;
import org.bukkit.event.Event;
import org.jspecify.annotations.Nullable;

/** An event about an animated entity or block. Listen to its subclasses. */
public abstract class AnimationEvent extends Event {
    private final AnimationTarget target;

    AnimationEvent(AnimationTarget target, boolean isAsynchronous) {
        super(isAsynchronous);
        this.target = target;
    }

    /** What is animated. */
    public AnimationTarget getTarget() {
        return target;
    }

    /** The entity, or null for a block. It may be dead or removed. */
    public @Nullable Entity getEntity() {
        return target.entity();
    }

    /** The block, or null for an entity. */
    public @Nullable Block getBlock() {
        return target.block();
    }
}
