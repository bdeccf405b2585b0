package dev.cueline.host.sensing;

import dev.cueline.host.world.PositionConsumer;
import dev.cueline.host.world.Sense;
import dev.cueline.host.world.WorldObject;
import org.jspecify.annotations.Nullable;

/**
 * Derives the facts about movement from an object's position in successive steps. A player's velocity does not tell.
 */
final class MotionSensor implements PositionConsumer {
    private static final double STILL_BLOCKS = 0.005;
    /** A longer stride is a teleport. */
    private static final double MAX_STRIDE_BLOCKS = 8;
    /** A player's packets bunch, so a step or two without movement is no halt. */
    private static final int PLAYER_LATCH_STEPS = 2;
    /** Leaving the ground this soon after a hit is knockback. */
    private static final int KNOCKBACK_STEPS = 3;

    private static final int STEPS_PER_SECOND = 20;

    private @Nullable Object world;
    private double x;
    private double y;
    private double z;
    // The last stride in blocks a tick, and how many more still steps it is kept for.
    private double horizontalBlocks;
    private double verticalBlocks;
    private int horizontalLatchSteps;
    private int verticalLatchSteps;

    private boolean wasOnGround;
    private boolean isJumping;
    private int knockbackSteps;
    private double limbSpeed;
    private double limbDistance;

    @Override
    public void accept(Object newWorld, double newX, double newY, double newZ) {
        world = newWorld;
        x = newX;
        y = newY;
        z = newZ;
    }

    int prefetch() {
        return (int) x + (int) limbDistance + (world == null ? 0 : 1);
    }

    /** Reads the position, and spreads its change evenly over the {@code ticks} since the last reading. */
    @SuppressWarnings("ReferenceEquality") // A server has one object for each world.
    void advance(WorldObject object, int ticks, boolean sensesJumps, boolean wasHurt) {
        Object oldWorld = world;
        double oldX = x;
        double oldY = y;
        double oldZ = z;
        object.readPosition(this);
        double across = Math.sqrt((x - oldX) * (x - oldX) + (z - oldZ) * (z - oldZ)) / ticks;
        double up = (y - oldY) / ticks;
        if (world != oldWorld || across * across + up * up > MAX_STRIDE_BLOCKS * MAX_STRIDE_BLOCKS) {
            across = 0;
            up = 0;
        }
        latch(across, up, object.isPlayer() ? PLAYER_LATCH_STEPS / ticks : 0);
        if (sensesJumps) {
            trackJump(object, up, wasHurt);
        }
        for (int tick = 0; tick < ticks; tick++) {
            // The game's own smoothing of limb swing, which Bedrock's two "modified" queries expose.
            limbSpeed += (Math.min(1, horizontalBlocks * 4) - limbSpeed) * 0.4;
            if (limbSpeed < 1e-3) {
                limbSpeed = 0;
            }
            limbDistance += limbSpeed;
        }
    }

    /** Keeps the last stride through {@code latchSteps} still steps. */
    private void latch(double acrossBlocks, double upBlocks, int latchSteps) {
        boolean movesAcross = acrossBlocks > STILL_BLOCKS;
        horizontalBlocks = movesAcross ? acrossBlocks : horizontalLatchSteps > 0 ? horizontalBlocks : 0;
        horizontalLatchSteps = movesAcross ? latchSteps : Math.max(0, horizontalLatchSteps - 1);
        boolean movesUp = Math.abs(upBlocks) > STILL_BLOCKS;
        verticalBlocks = movesUp ? upBlocks : verticalLatchSteps > 0 ? verticalBlocks : 0;
        verticalLatchSteps = movesUp ? latchSteps : Math.max(0, verticalLatchSteps - 1);
    }

    private void trackJump(WorldObject object, double upBlocks, boolean wasHurt) {
        knockbackSteps = wasHurt ? KNOCKBACK_STEPS : Math.max(0, knockbackSteps - 1);
        boolean isOnGround = object.number(Sense.IS_ON_GROUND) != 0;
        isJumping = !isOnGround
                && (isJumping || (wasOnGround && upBlocks > 0 && knockbackSteps == 0))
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
            case IS_MOVING -> horizontalBlocks > 0 ? 1 : 0;
            case IS_JUMPING -> isJumping ? 1 : 0;
            case GROUND_SPEED -> horizontalBlocks * STEPS_PER_SECOND;
            case VERTICAL_SPEED -> verticalBlocks * STEPS_PER_SECOND;
            case MODIFIED_MOVE_SPEED -> limbSpeed;
            case MODIFIED_DISTANCE_MOVED -> limbDistance;
            default -> throw new IllegalArgumentException(sense + " is not about movement");
        };
    }
}
