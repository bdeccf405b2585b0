package org.bukkit.event.entity;

import org.bukkit.entity.Entity;

public class EntityDamageEvent extends EntityEvent {
    private final DamageCause cause;

    public EntityDamageEvent(Entity entity, DamageCause cause) {
        super(entity);
        this.cause = cause;
    }

    public DamageCause getCause() {
        return cause;
    }

    public enum DamageCause {
        CUSTOM,
        ENTITY_ATTACK
    }
}
