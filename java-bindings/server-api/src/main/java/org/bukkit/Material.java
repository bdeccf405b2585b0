package org.bukkit;

public enum Material {
    AIR,
    BOW,
    BREAD,
    CROSSBOW,
    IRON_SWORD,
    LAVA,
    SHIELD,
    STONE;

    public boolean isAir() {
        return this == AIR;
    }

    public boolean isEdible() {
        return this == BREAD;
    }
}
