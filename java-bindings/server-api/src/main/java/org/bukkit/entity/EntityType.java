package org.bukkit.entity;

public enum EntityType {
    IRON_GOLEM,
    OAK_BOAT,
    PIG,
    PLAYER,
    ZOMBIE
}
