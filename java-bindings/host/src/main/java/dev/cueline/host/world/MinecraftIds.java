package dev.cueline.host.world;

import java.util.Locale;
import java.util.function.BooleanSupplier;

/** Sorts Minecraft's ids, given without their namespace, into the few kinds that controllers know. */
public final class MinecraftIds {
    private MinecraftIds() {}

    /** The value of {@code main_hand} or {@code off_hand}. */
    public static String itemKind(String id, boolean isEdible, BooleanSupplier isCharged) {
        return switch (id) {
            case "air" -> "";
            case "bow", "trident", "shield", "spyglass", "goat_horn", "brush" -> id;
            case "crossbow" -> isCharged.getAsBoolean() ? "charged_crossbow" : id;
            case "potion", "milk_bucket", "ominous_bottle" -> "food";
            default -> id.endsWith("_sword") ? "sword" : isEdible ? "food" : "other";
        };
    }

    /** The value of {@code main_hand_item} or {@code off_hand_item}. */
    public static String heldItem(String id) {
        return id.equals("air") ? "" : id;
    }

    /** The value of {@code vehicle}. */
    public static String vehicleKind(String id) {
        return id.endsWith("_boat") || id.endsWith("_raft") ? "boat" : id.equals("pig") ? id : "other";
    }

    /** An id as users write it, in lower case and without {@code minecraft:}. */
    public static String bareId(String id) {
        String lower = id.toLowerCase(Locale.ROOT);
        return lower.startsWith("minecraft:") ? lower.substring("minecraft:".length()) : lower;
    }
}
