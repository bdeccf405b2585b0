package org.bukkit.entity;

public enum EntityType {
    ARMOR_STAND,
    ARROW,
    ENDER_DRAGON,
    IRON_GOLEM,
    ITEM,
    ITEM_DISPLAY,
    MARKER,
    OAK_BOAT,
    PIG,
    PLAYER,
    ZOMBIE
}
