package dev.cueline.simulation;

import java.util.UUID;
import org.bukkit.entity.EntityType;
import org.bukkit.entity.Marker;

/** The entity that no client is told of. */
final class SimulatedMarker extends SimulatedEntity implements Marker {
    SimulatedMarker(SimulatedWorld world, double x) {
        super(world, UUID.randomUUID(), "marker", EntityType.MARKER, x);
    }
}
