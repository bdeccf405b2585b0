package dev.cueline.host.tracking;

import dev.cueline.host.world.WorldObject;

/** The limits that the engine has put on an object's movement. Only its owner thread may use them. */
final class MovementLimits {
    private double speedFactor = 1;
    private boolean mayJump = true;
    private boolean mayBeLost;

    /** Touches the object only if the limits differ from those that it has. */
    void set(WorldObject object, double newSpeedFactor, boolean newMayJump) {
        if (newSpeedFactor != speedFactor || newMayJump != mayJump) {
            speedFactor = newSpeedFactor;
            mayJump = newMayJump;
            object.limit(speedFactor, mayJump);
        }
    }

    /** A respawn takes attribute modifiers away, and so does the copy that takes a mob to another world or region. */
    void noteLoss() {
        mayBeLost = true;
    }

    void restoreIfLost(WorldObject object) {
        if (mayBeLost && (speedFactor != 1 || !mayJump)) {
            object.limit(speedFactor, mayJump);
        }
        mayBeLost = false;
    }
}
