package dev.cueline.simulation;

import java.util.UUID;
import org.bukkit.entity.ArmorStand;
import org.bukkit.entity.EntityType;
import org.bukkit.event.entity.EntityRemoveEvent;

/** An armour stand, which is a living entity but not a mob. */
public final class SimulatedArmorStand extends SimulatedLivingEntity implements ArmorStand {
    SimulatedArmorStand(SimulatedWorld world, String name, double x) {
        super(world, UUID.randomUUID(), name, EntityType.ARMOR_STAND, x);
    }

    @Override
    void finishDying() {
        remove(EntityRemoveEvent.Cause.DEATH);
    }
}
