package org.bukkit.event.entity;

import org.bukkit.entity.Entity;

public class EntityRegainHealthEvent extends EntityEvent {
    private final RegainReason reason;
    private double amount;
    private boolean isCancelled;

    public EntityRegainHealthEvent(Entity entity, double amount, RegainReason reason) {
        super(entity);
        this.amount = amount;
        this.reason = reason;
    }

    public RegainReason getRegainReason() {
        return reason;
    }

    public double getAmount() {
        return amount;
    }

    public void setAmount(double amount) {
        this.amount = amount;
    }

    public boolean isCancelled() {
        return isCancelled;
    }

    public void setCancelled(boolean isCancelled) {
        this.isCancelled = isCancelled;
    }

    public enum RegainReason {
        CUSTOM
    }
}
