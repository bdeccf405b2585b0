package org.bukkit.entity;

public interface Tameable extends Entity {
    boolean isTamed();
}
