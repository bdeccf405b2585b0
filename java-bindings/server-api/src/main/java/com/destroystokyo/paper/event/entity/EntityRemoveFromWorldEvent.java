package com.destroystokyo.paper.event.entity;

import org.bukkit.World;
import org.bukkit.entity.Entity;
import org.bukkit.event.entity.EntityEvent;

public class EntityRemoveFromWorldEvent extends EntityEvent {
    public EntityRemoveFromWorldEvent(Entity entity, World world) {
        super(entity);
    }
}
