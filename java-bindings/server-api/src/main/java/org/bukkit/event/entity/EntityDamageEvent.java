package org.bukkit.event.entity;

import org.bukkit.entity.Entity;
import org.bukkit.event.Cancellable;

public class EntityDamageEvent extends EntityEvent implements Cancellable {
    private final DamageCause cause;
    private double damage;
    private boolean isCancelled;

    public EntityDamageEvent(Entity entity, DamageCause cause) {
        super(entity);
        this.cause = cause;
    }

    public DamageCause getCause() {
        return cause;
    }

    public double getDamage() {
        return damage;
    }

    public void setDamage(double damage) {
        this.damage = damage;
    }

    public final double getFinalDamage() {
        return damage;
    }

    @Override
    public boolean isCancelled() {
        return isCancelled;
    }

    @Override
    public void setCancelled(boolean isCancelled) {
        this.isCancelled = isCancelled;
    }

    public enum DamageCause {
        CUSTOM,
        ENTITY_ATTACK,
        PROJECTILE
    }
}
