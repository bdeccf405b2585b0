package dev.cueline.host.world;

/** Distances and directions to a target, from plain numbers so that a poll allocates nothing. */
public final class Bearing {
    private static final double BEHIND_DEGREES = 180;

    private Bearing() {}

    /** {@code TARGET_DISTANCE} or {@code TARGET_ANGLE}, for a target at this offset from a body with this yaw. */
    public static double sense(Sense sense, double x, double y, double z, float yawDegrees) {
        if (sense == Sense.TARGET_DISTANCE) {
            return Math.sqrt(x * x + y * y + z * z);
        }
        return x == 0 && z == 0 ? 0 : Math.abs(Math.IEEEremainder(yawDegrees(x, z) - yawDegrees, 360));
    }

    public static double withoutTarget(Sense sense) {
        return sense == Sense.TARGET_DISTANCE ? Sense.FAR_BLOCKS : BEHIND_DEGREES;
    }

    public static float yawDegrees(double x, double z) {
        return (float) Math.toDegrees(Math.atan2(-x, z));
    }

    public static float pitchDegrees(Offset direction) {
        return (float) Math.toDegrees(Math.atan2(-direction.y(), direction.horizontalLength()));
    }
}
