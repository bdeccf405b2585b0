package dev.cueline;

import java.nio.ByteBuffer;

/**
 * Where {@link Actor#locate} found a bone or a locator. It is mutable, so that one thread can use it again.
 *
 * <p>The position is that of its pivot. The quaternion turns its own axes into the world's, and its front is -z.
 */
public final class BoneLocation {
    private double x;
    private double y;
    private double z;
    private float qx;
    private float qy;
    private float qz;
    private float qw = 1;

    /** At the origin, and not turned. */
    public BoneLocation() {}

    /** In blocks. */
    public double x() {
        return x;
    }

    /** In blocks. */
    public double y() {
        return y;
    }

    /** In blocks. */
    public double z() {
        return z;
    }

    /** The quaternion's x. */
    public float qx() {
        return qx;
    }

    /** The quaternion's y. */
    public float qy() {
        return qy;
    }

    /** The quaternion's z. */
    public float qz() {
        return qz;
    }

    /** The quaternion's w. */
    public float qw() {
        return qw;
    }

    void read(ByteBuffer doubles, int offset) {
        x = doubles.getDouble(offset);
        y = doubles.getDouble(offset + Double.BYTES);
        z = doubles.getDouble(offset + 2 * Double.BYTES);
        qx = (float) doubles.getDouble(offset + 3 * Double.BYTES);
        qy = (float) doubles.getDouble(offset + 4 * Double.BYTES);
        qz = (float) doubles.getDouble(offset + 5 * Double.BYTES);
        qw = (float) doubles.getDouble(offset + 6 * Double.BYTES);
    }

    @Override
    public String toString() {
        return "BoneLocation[%s, %s, %s; %s, %s, %s, %s]".formatted(x, y, z, qx, qy, qz, qw);
    }
}
