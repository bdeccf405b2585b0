package org.bukkit.event.entity;

import org.bukkit.entity.LivingEntity;

public class EntityDeathEvent extends EntityEvent {
    public EntityDeathEvent(LivingEntity entity) {
        super(entity);
    }

    @Override
    public LivingEntity getEntity() {
        return (LivingEntity) super.getEntity();
    }
}
