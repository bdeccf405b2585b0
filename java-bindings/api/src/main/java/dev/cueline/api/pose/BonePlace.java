package dev.cueline.api.pose;

import org.bukkit.Location;

/** Where a bone or a locator is in the world. The quaternion turns its own axes into the world's; its front is -z. */
public interface BonePlace {
    /** A new location at its pivot, with the yaw and pitch of its front. */
    Location location();

    /** The quaternion's x. */
    float qx();

    /** The quaternion's y. */
    float qy();

    /** The quaternion's z. */
    float qz();

    /** The quaternion's w. */
    float qw();
}
