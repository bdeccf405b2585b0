package dev.cueline.simulation;

import java.util.Objects;
import java.util.UUID;
import org.bukkit.Location;
import org.bukkit.entity.Ageable;
import org.bukkit.entity.EntityType;
import org.bukkit.entity.Husk;
import org.bukkit.entity.IronGolem;
import org.bukkit.entity.LivingEntity;
import org.bukkit.entity.Pig;
import org.bukkit.entity.Ravager;
import org.bukkit.entity.Snowman;
import org.bukkit.entity.Villager;
import org.bukkit.event.entity.EntityRemoveEvent;
import org.jspecify.annotations.Nullable;

/** A mob, which is removed 20 ticks after it dies. */
public final class SimulatedMob extends SimulatedLivingEntity
        implements Ageable, Husk, IronGolem, Pig, Ravager, Snowman, Villager {
    public volatile @Nullable LivingEntity target;
    /** Where its head faces, or null for the way of its body, which is {@link #yaw}. */
    public volatile @Nullable Float headYaw;

    /** Without AI a mob has no physics either, so its velocity does not move it. */
    public volatile boolean hasAi = true;

    SimulatedMob(SimulatedWorld world, UUID id, String name, EntityType type, double x) {
        super(world, id, name, type, x);
    }

    @Override
    void finishDying() {
        remove(EntityRemoveEvent.Cause.DEATH);
    }

    @Override
    public boolean hasAI() {
        return owned(hasAi);
    }

    @Override
    public boolean isAdult() {
        return !is(Flag.BABY);
    }

    @Override
    public @Nullable LivingEntity getTarget() {
        owned(0);
        return target;
    }

    /** The yaw of a mob's location is its head's. */
    @Override
    public Location getLocation() {
        return owned(new Location(world, x, y, z, Objects.requireNonNullElse(headYaw, yaw), 0));
    }

    /** A mob that is looking aside turns only its head, since the game lets the body follow much later. */
    @Override
    public void setRotation(float newYaw, float pitch) {
        if (headYaw == null) {
            super.setRotation(newYaw, pitch);
        } else {
            headYaw = owned(newYaw);
        }
    }
}
