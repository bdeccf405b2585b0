package dev.cueline.simulation;

import java.util.UUID;
import org.bukkit.entity.EntityType;

/** An entity with no health, such as an item display, a dropped item or an arrow. */
public final class SimulatedNonLivingEntity extends SimulatedEntity {
    SimulatedNonLivingEntity(SimulatedWorld world, String name, EntityType type, double x) {
        super(world, UUID.randomUUID(), name, type, x);
    }
}
