package dev.cueline.benchmarks.baseline;

import dev.cueline.benchmarks.workload.EntityFacts;

/** The conditions of {@link PlayerStates} as plain branches. */
final class HandWrittenSelector implements JavaPlayers.Selector {
    private static final int EMPTY = 22;
    /** The main hand's state for using each of {@link EntityFacts#ITEMS}. The off hand's is the next. */
    private static final int[] USE_STATES = {20, 20, 4, 12, 6, 6, 8, 10, 14, 16, 18};

    @Override
    public int body(EntityFacts facts) {
        if (!facts.isAlive || facts.isSleeping) {
            return facts.isAlive ? 1 : 0;
        } else if (facts.isRiding) {
            return facts.vehicle == EntityFacts.PIG ? 2 : facts.vehicle == EntityFacts.BOAT ? 3 : 4;
        } else if (facts.isSwimming || facts.isInWater) {
            return facts.isSwimming ? 5 : 6;
        } else if (facts.isFlying || facts.isGliding) {
            return facts.isFlying ? 7 : 8;
        } else if (facts.isCrawling) {
            return facts.isMoving ? 9 : 10;
        } else if (facts.isOnLadder) {
            return facts.verticalSpeed > 0 ? 11 : facts.verticalSpeed < 0 ? 12 : 13;
        } else if (facts.isJumping) {
            return 14;
        } else if (facts.isSneaking) {
            return facts.isMoving ? 16 : 18;
        }
        return !facts.isMoving ? 19 : facts.isSprinting ? 15 : 17;
    }

    @Override
    public int hands(EntityFacts facts) {
        if (facts.swingsMainHand) {
            return facts.mainHand == EntityFacts.SWORD ? 0 : facts.mainHand == 0 ? 1 : 2;
        } else if (facts.swingsOffHand) {
            return 3;
        }
        return Math.min(
                inUse(facts, EntityFacts.MAIN_HAND, facts.mainHand), inUse(facts, EntityFacts.OFF_HAND, facts.offHand));
    }

    private static int inUse(EntityFacts facts, int hand, int item) {
        return facts.usingHand == hand || item == EntityFacts.CHARGED_CROSSBOW
                ? USE_STATES[item] + hand - EntityFacts.MAIN_HAND
                : EMPTY;
    }
}
