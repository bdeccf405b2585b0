package dev.cueline.benchmarks;

import java.util.List;

/** What a host knows about one entity, as the baselines keep it. */
final class Facts {
    /** An item's number is its place here. The script takes the first four in turn. */
    static final List<String> ITEMS = List.of(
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

    static final int SWORD = 1;
    static final int CHARGED_CROSSBOW = 5;
    static final int MAIN_HAND = 1;
    static final int OFF_HAND = 2;
    static final int PIG = 1;
    static final int BOAT = 2;

    boolean isAlive = true;
    boolean isMoving;
    boolean isSprinting;
    boolean isSneaking;
    boolean isJumping;
    boolean isSleeping;
    boolean isInWater;
    boolean isSwimming;
    boolean isGliding;
    boolean isFlying;
    boolean isCrawling;
    boolean isOnLadder;
    boolean isRiding;
    boolean swingsMainHand;
    boolean swingsOffHand;
    byte vehicle;
    byte usingHand;
    byte mainHand;
    byte offHand;
    float verticalSpeed;

    void apply(Script.Change change) {
        switch (change) {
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
