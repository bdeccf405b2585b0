package dev.cueline.host.tracking;

import dev.cueline.host.world.WorldObject;

/** The limits that the engine has put on an object's movement. Only its owner thread may use them. */
final class MovementLimits {
    private double speedFactor = 1;
    private boolean mayJump = true;

    /** Touches the object only if the limits differ from those that it has. */
    void set(WorldObject object, double newSpeedFactor, boolean newMayJump) {
        if (newSpeedFactor != speedFactor || newMayJump != mayJump) {
            speedFactor = newSpeedFactor;
            mayJump = newMayJump;
            object.limit(speedFactor, mayJump);
        }
    }

    /** A respawn takes a player's attribute modifiers away. */
    void reapply(WorldObject object) {
        if (speedFactor != 1 || !mayJump) {
            object.limit(speedFactor, mayJump);
        }
    }
}
