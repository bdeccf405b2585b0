package org.bukkit.entity;

public interface Sittable {
    boolean isSitting();
}
