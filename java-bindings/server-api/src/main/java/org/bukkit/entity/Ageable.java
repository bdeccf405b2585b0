package org.bukkit.entity;

public interface Ageable extends Mob {
    boolean isAdult();
}
