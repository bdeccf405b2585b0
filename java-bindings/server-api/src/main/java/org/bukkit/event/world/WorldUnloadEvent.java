package org.bukkit.event.world;

import org.bukkit.World;

public class WorldUnloadEvent extends WorldEvent {
    private boolean isCancelled;

    public WorldUnloadEvent(World world) {
        super(world);
    }

    public boolean isCancelled() {
        return isCancelled;
    }

    public void setCancelled(boolean isCancelled) {
        this.isCancelled = isCancelled;
    }
}
