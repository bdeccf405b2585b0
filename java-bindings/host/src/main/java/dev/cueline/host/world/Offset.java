package dev.cueline.host.world;

/** A displacement in blocks, along the world's axes. */
public record Offset(double x, double y, double z) {
    public double length() {
        return Math.sqrt(dot(this));
    }

    public double horizontalLength() {
        return Math.sqrt(x * x + z * z);
    }

    public Offset plus(Offset other) {
        return new Offset(x + other.x, y + other.y, z + other.z);
    }

    public Offset times(double factor) {
        return new Offset(x * factor, y * factor, z * factor);
    }

    public double dot(Offset other) {
        return x * other.x + y * other.y + z * other.z;
    }

    /** Takes an offset whose +Z is forward into the world's frame. */
    public Offset turnedBy(double yawDegrees) {
        double sin = Math.sin(Math.toRadians(yawDegrees));
        double cos = Math.cos(Math.toRadians(yawDegrees));
        return new Offset(x * cos - z * sin, y, x * sin + z * cos);
    }
}
