package org.bukkit;

import java.util.Arrays;
import org.jspecify.annotations.Nullable;

public enum Material {
    AIR,
    BOW,
    BREAD,
    CROSSBOW,
    IRON_DOOR,
    IRON_SWORD,
    LAVA,
    SHIELD,
    TRIDENT,
    STONE;

    public boolean isAir() {
        return this == AIR;
    }

    public boolean isEdible() {
        return this == BREAD;
    }

    public boolean isBlock() {
        return this == AIR || this == LAVA || this == STONE || name().endsWith("DOOR");
    }

    public boolean isItem() {
        return this != LAVA;
    }

    public static @Nullable Material matchMaterial(String name) {
        return Arrays.stream(values())
                .filter(material -> material.name().equalsIgnoreCase(name.replace("minecraft:", "")))
                .findFirst()
                .orElse(null);
    }
}
