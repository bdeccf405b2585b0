package dev.cueline.benchmarks.workload;

import java.util.List;

/** What a host knows about one entity. */
public final class EntityFacts {
    /** An item's number is its place here. {@link FactChanges} takes the first four in turn. */
    public static final List<String> ITEMS = List.of(
            "",
            "sword",
            "bow",
            "food",
            "crossbow",
            "charged_crossbow",
            "trident",
            "shield",
            "spyglass",
            "goat_horn",
            "brush");

    public static final int SWORD = 1;
    public static final int CHARGED_CROSSBOW = 5;
    public static final int MAIN_HAND = 1;
    public static final int OFF_HAND = 2;
    public static final int PIG = 1;
    public static final int BOAT = 2;

    public boolean isAlive = true;
    public boolean isMoving;
    public boolean isSprinting;
    public boolean isSneaking;
    public boolean isJumping;
    public boolean isSleeping;
    public boolean isInWater;
    public boolean isSwimming;
    public boolean isGliding;
    public boolean isFlying;
    public boolean isCrawling;
    public boolean isOnLadder;
    public boolean isRiding;
    public boolean swingsMainHand;
    public boolean swingsOffHand;
    public byte vehicle;
    public byte usingHand;
    public byte mainHand;
    public byte offHand;
    public float verticalSpeed;

    public void apply(FactChanges.Kind kind) {
        switch (kind) {
            case MOVE -> isMoving = !isMoving;
            case SPRINT -> isSprinting = !isSprinting;
            case SNEAK -> isSneaking = !isSneaking;
            case JUMP -> isJumping = !isJumping;
            case SWING -> swingsMainHand = true;
            case NEXT_ITEM -> mainHand = (byte) ((mainHand + 1) % 4);
            case USE -> usingHand = (byte) (MAIN_HAND - usingHand);
        }
    }
}
