package org.bukkit.event.entity;

import org.bukkit.entity.Entity;

public class EntitySpawnEvent extends EntityEvent {
    private boolean isCancelled;

    public EntitySpawnEvent(Entity entity) {
        super(entity);
    }

    public boolean isCancelled() {
        return isCancelled;
    }

    public void setCancelled(boolean isCancelled) {
        this.isCancelled = isCancelled;
    }
}
