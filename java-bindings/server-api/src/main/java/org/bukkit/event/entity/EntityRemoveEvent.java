package org.bukkit.event.entity;

import org.bukkit.entity.Entity;

public class EntityRemoveEvent extends EntityEvent {
    public EntityRemoveEvent(Entity entity) {
        super(entity);
    }
}
