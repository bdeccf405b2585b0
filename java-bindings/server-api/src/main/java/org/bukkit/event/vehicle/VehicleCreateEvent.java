package org.bukkit.event.vehicle;

import org.bukkit.entity.Vehicle;

public class VehicleCreateEvent extends VehicleEvent {
    private boolean isCancelled;

    public VehicleCreateEvent(Vehicle vehicle) {
        super(vehicle);
    }

    public boolean isCancelled() {
        return isCancelled;
    }

    public void setCancelled(boolean isCancelled) {
        this.isCancelled = isCancelled;
    }
}
