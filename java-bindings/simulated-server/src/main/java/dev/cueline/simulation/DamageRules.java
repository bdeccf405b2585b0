package dev.cueline.simulation;

import java.util.function.DoubleUnaryOperator;

/** How much of a hit one entity takes, by the game's rules. */
@SuppressWarnings("NonAtomicVolatileUpdate") // Only its entity's owner thread updates it.
public final class DamageRules {
    /** Scales the damage that mobs deal to players. */
    public enum Difficulty {
        PEACEFUL,
        EASY,
        NORMAL,
        HARD
    }

    /** Only the first half of these ticks protects. */
    private static final int IMMUNITY_TICKS = 20;

    public volatile Difficulty difficulty = Difficulty.NORMAL;
    /** Whether a plugin cancels the hits. */
    public volatile boolean areHitsCancelled;

    volatile int immunityTicks;
    private volatile double lastAmount;

    DamageRules() {}

    void tick() {
        immunityTicks = Math.max(0, immunityTicks - 1);
    }

    /** Returns the health to take, which {@code fireEvent} may change, or make NaN to cancel. A hit that immunity swallows fires no event. */
    double take(double amount, boolean isByMobOnPlayer, DoubleUnaryOperator fireEvent) {
        double scaled = isByMobOnPlayer ? scaled(amount) : amount;
        boolean isImmune = immunityTicks > IMMUNITY_TICKS / 2;
        if (isImmune && scaled <= lastAmount) {
            return 0;
        }
        double taken = fireEvent.applyAsDouble(isImmune ? scaled - lastAmount : scaled);
        if (areHitsCancelled || Double.isNaN(taken)) {
            return 0;
        }
        lastAmount = scaled;
        if (!isImmune) {
            immunityTicks = IMMUNITY_TICKS;
        }
        return taken;
    }

    private double scaled(double amount) {
        return switch (difficulty) {
            case PEACEFUL -> 0;
            case EASY -> Math.min(amount / 2 + 1, amount);
            case NORMAL -> amount;
            case HARD -> amount * 1.5;
        };
    }
}
