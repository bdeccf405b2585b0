package dev.cueline.host.sensing;

import dev.cueline.host.world.Offset;
import dev.cueline.host.world.Position;
import dev.cueline.host.world.Sense;
import dev.cueline.host.world.WorldObject;
import org.jspecify.annotations.Nullable;

/**
 * Derives the facts about movement from an object's position in successive steps. A player's velocity does not tell.
 */
final class MotionSensor {
    private static final double STILL_BLOCKS = 0.005;
    /** A longer stride is a teleport. */
    private static final double MAX_STRIDE_BLOCKS = 8;
    /** A player's packets bunch, so a step or two without movement is no halt. */
    private static final int PLAYER_LATCH_STEPS = 2;
    /** Leaving the ground this soon after a hit is knockback. */
    private static final int KNOCKBACK_STEPS = 3;

    private static final int STEPS_PER_SECOND = 20;

    private final Latch horizontal = new Latch();
    private final Latch vertical = new Latch();
    private @Nullable Position last;
    private boolean wasOnGround;
    private boolean isJumping;
    private int knockbackSteps;
    private double limbSpeed;
    private double limbDistance;

    void advance(WorldObject object, boolean sensesJumps, boolean wasHurt) {
        Position position = object.position();
        Offset stride =
                last == null || last.distanceTo(position) > MAX_STRIDE_BLOCKS ? new Offset(0, 0, 0) : last.to(position);
        last = position;
        int latchSteps = object.isPlayer() ? PLAYER_LATCH_STEPS : 0;
        horizontal.feed(stride.horizontalLength(), latchSteps);
        vertical.feed(stride.y(), latchSteps);

        if (sensesJumps) {
            trackJump(object, stride, wasHurt);
        }

        // The game's own smoothing of limb swing, which Bedrock's two "modified" queries expose.
        limbSpeed += (Math.min(1, horizontal.blocks * 4) - limbSpeed) * 0.4;
        if (limbSpeed < 1e-3) {
            limbSpeed = 0;
        }
        limbDistance += limbSpeed;
    }

    private void trackJump(WorldObject object, Offset stride, boolean wasHurt) {
        knockbackSteps = wasHurt ? KNOCKBACK_STEPS : Math.max(0, knockbackSteps - 1);
        boolean isOnGround = object.number(Sense.IS_ON_GROUND) != 0;
        isJumping = !isOnGround
                && (isJumping || (wasOnGround && stride.y() > 0 && knockbackSteps == 0))
                && !isCarried(object);
        wasOnGround = isOnGround;
    }

    /** Being carried ends a jump that never lands. */
    private static boolean isCarried(WorldObject object) {
        return object.number(Sense.IS_IN_WATER)
                        + object.number(Sense.IS_ON_LADDER)
                        + object.number(Sense.IS_FLYING)
                        + object.number(Sense.IS_GLIDING)
                        + object.number(Sense.IS_RIDING)
                > 0;
    }

    double number(Sense sense) {
        return switch (sense) {
            case IS_MOVING -> horizontal.blocks > 0 ? 1 : 0;
            case IS_JUMPING -> isJumping ? 1 : 0;
            case GROUND_SPEED -> horizontal.blocks * STEPS_PER_SECOND;
            case VERTICAL_SPEED -> vertical.blocks * STEPS_PER_SECOND;
            case MODIFIED_MOVE_SPEED -> limbSpeed;
            case MODIFIED_DISTANCE_MOVED -> limbDistance;
            default -> throw new IllegalArgumentException(sense + " is not about movement");
        };
    }

    /** Keeps the last stride through a few still steps. */
    private static final class Latch {
        double blocks;
        private int stepsLeft;

        void feed(double strideBlocks, int latchSteps) {
            if (Math.abs(strideBlocks) > STILL_BLOCKS) {
                blocks = strideBlocks;
                stepsLeft = latchSteps;
            } else if (stepsLeft > 0) {
                stepsLeft--;
            } else {
                blocks = 0;
            }
        }
    }
}
