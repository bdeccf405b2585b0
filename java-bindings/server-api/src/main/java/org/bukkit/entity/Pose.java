package org.bukkit.entity;

public enum Pose {
    SNEAKING,
    STANDING,
    SWIMMING
}
