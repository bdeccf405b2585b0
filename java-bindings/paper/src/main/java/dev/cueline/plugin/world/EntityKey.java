package dev.cueline.plugin.world;

import org.bukkit.entity.Entity;
import org.bukkit.entity.Player;
import org.jspecify.annotations.Nullable;

/**
 * Tells an entity from every other by the server's object for it, which follows it from world to world. Its UUID will
 * not do, since a copied world repeats it, nor its own hash code, which on Spigot changes with the world.
 */
public final class EntityKey {
    private final Entity entity;

    private EntityKey(Entity entity) {
        this.entity = entity;
    }

    /** A player's UUID is unique on the server, and plugins keep the objects of their earlier visits. */
    public static Object of(Entity entity) {
        return entity instanceof Player ? entity.getUniqueId() : new EntityKey(entity);
    }

    @Override
    @SuppressWarnings("ReferenceEquality")
    public boolean equals(@Nullable Object other) {
        return other instanceof EntityKey key && key.entity == entity;
    }

    @Override
    public int hashCode() {
        return System.identityHashCode(entity);
    }

    @Override
    public String toString() {
        return entity.getUniqueId().toString();
    }
}
