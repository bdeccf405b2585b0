package dev.cueline.simulation;

import java.util.UUID;
import org.bukkit.entity.EntityType;
import org.bukkit.entity.Vehicle;

/** A boat, which has no health and raises no EntitySpawnEvent. */
public final class SimulatedBoat extends SimulatedEntity implements Vehicle {
    SimulatedBoat(SimulatedWorld world, String name, double x) {
        super(world, UUID.randomUUID(), name, EntityType.OAK_BOAT, x);
    }
}
