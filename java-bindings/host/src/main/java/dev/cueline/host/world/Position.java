package dev.cueline.host.world;

/** A point and a facing, in degrees as Minecraft counts them. {@code world} is the server's own object. */
public record Position(Object world, double x, double y, double z, float yaw, float pitch) {
    public Position plus(Offset offset) {
        return new Position(world, x + offset.x(), y + offset.y(), z + offset.z(), yaw, pitch);
    }

    public Position raised(double blocks) {
        return new Position(world, x, y + blocks, z, yaw, pitch);
    }

    public Position withYaw(float degrees) {
        return new Position(world, x, y, z, degrees, pitch);
    }

    public Offset to(Position other) {
        return new Offset(other.x - x, other.y - y, other.z - z);
    }

    /** The distance in blocks, which is infinite between worlds. */
    public double distanceTo(Position other) {
        return world.equals(other.world) ? to(other).length() : Double.POSITIVE_INFINITY;
    }

    /** One block in the direction faced. */
    public Offset facing() {
        double radians = Math.toRadians(pitch);
        return new Offset(0, -Math.sin(radians), Math.cos(radians)).turnedBy(yaw);
    }
}
