package org.bukkit.entity;

public interface AbstractArrow extends Projectile {
    void setPickupStatus(PickupStatus status);

    enum PickupStatus {
        DISALLOWED,
        ALLOWED
    }
}
