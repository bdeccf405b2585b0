package dev.cueline.host;

/** A position and a facing, in degrees as Minecraft counts them. {@code world} is the server's own object. */
public record Place(Object world, double x, double y, double z, float yaw, float pitch) {
    public Place plus(Offset offset) {
        return new Place(world, x + offset.x(), y + offset.y(), z + offset.z(), yaw, pitch);
    }

    public Place raised(double blocks) {
        return new Place(world, x, y + blocks, z, yaw, pitch);
    }

    public Offset to(Place other) {
        return new Offset(other.x - x, other.y - y, other.z - z);
    }

    /** Infinite between worlds. */
    public double distanceTo(Place other) {
        return world.equals(other.world) ? to(other).length() : Double.POSITIVE_INFINITY;
    }

    /** One block in the direction faced. */
    public Offset facing() {
        double radians = Math.toRadians(pitch);
        return new Offset(0, -Math.sin(radians), Math.cos(radians)).turnedBy(yaw);
    }
}
