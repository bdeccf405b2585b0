package dev.cueline.benchmarks.baseline;

import dev.cueline.benchmarks.workload.EntityFacts;
import team.unnamed.mocha.runtime.binding.Binding;

/** What Mocha reads as {@code q.*}. Static fields are its fastest binding, and one that its compiler gets right. */
@Binding({"q", "query"})
public final class Queries {
    @Binding("is_alive")
    public static double isAlive;

    @Binding("is_moving")
    public static double isMoving;

    @Binding("is_sprinting")
    public static double isSprinting;

    @Binding("is_sneaking")
    public static double isSneaking;

    @Binding("is_jumping")
    public static double isJumping;

    @Binding("is_sleeping")
    public static double isSleeping;

    @Binding("is_in_water")
    public static double isInWater;

    @Binding("is_swimming")
    public static double isSwimming;

    @Binding("is_gliding")
    public static double isGliding;

    @Binding("is_flying")
    public static double isFlying;

    @Binding("is_crawling")
    public static double isCrawling;

    @Binding("is_on_ladder")
    public static double isOnLadder;

    @Binding("is_riding")
    public static double isRiding;

    @Binding("swing_main_hand")
    public static double swingsMainHand;

    @Binding("swing_off_hand")
    public static double swingsOffHand;

    @Binding("vehicle")
    public static double vehicle;

    @Binding("using_hand")
    public static double usingHand;

    @Binding("main_hand")
    public static double mainHand;

    @Binding("off_hand")
    public static double offHand;

    @Binding("vertical_speed")
    public static double verticalSpeed;

    @Binding("life_time")
    public static double lifeTimeSeconds;

    @Binding("state_time")
    public static double stateTimeSeconds;

    private Queries() {}

    static void set(EntityFacts facts) {
        isAlive = facts.isAlive ? 1 : 0;
        isMoving = facts.isMoving ? 1 : 0;
        isSprinting = facts.isSprinting ? 1 : 0;
        isSneaking = facts.isSneaking ? 1 : 0;
        isJumping = facts.isJumping ? 1 : 0;
        isSleeping = facts.isSleeping ? 1 : 0;
        isInWater = facts.isInWater ? 1 : 0;
        isSwimming = facts.isSwimming ? 1 : 0;
        isGliding = facts.isGliding ? 1 : 0;
        isFlying = facts.isFlying ? 1 : 0;
        isCrawling = facts.isCrawling ? 1 : 0;
        isOnLadder = facts.isOnLadder ? 1 : 0;
        isRiding = facts.isRiding ? 1 : 0;
        swingsMainHand = facts.swingsMainHand ? 1 : 0;
        swingsOffHand = facts.swingsOffHand ? 1 : 0;
        vehicle = facts.vehicle;
        usingHand = facts.usingHand;
        mainHand = facts.mainHand;
        offHand = facts.offHand;
        verticalSpeed = facts.verticalSpeed;
    }
}
