package org.bukkit.entity;

public enum EntityType {
    ENDER_DRAGON,
    IRON_GOLEM,
    OAK_BOAT,
    PIG,
    PLAYER,
    ZOMBIE
}
