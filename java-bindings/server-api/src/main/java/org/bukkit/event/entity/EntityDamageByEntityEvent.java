package org.bukkit.event.entity;

import org.bukkit.entity.Entity;

public class EntityDamageByEntityEvent extends EntityDamageEvent {
    private final Entity damager;

    public EntityDamageByEntityEvent(Entity damager, Entity entity, DamageCause cause) {
        super(entity, cause);
        this.damager = damager;
    }

    public Entity getDamager() {
        return damager;
    }
}
