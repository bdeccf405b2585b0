package dev.cueline.api;

import org.bukkit.Location;
import org.bukkit.block.Block;
import org.bukkit.entity.Entity;
import org.jspecify.annotations.Nullable;

/** An entity, a block, or just a place. Use it on its owner thread. */
public interface AnimationTarget {
    /** The entity, if it is one. It may be dead or removed. */
    @Nullable
    Entity entity();

    /** The block, if it is one. */
    @Nullable
    Block block();

    /** Where it is, or where it was last. */
    Location location();
}
