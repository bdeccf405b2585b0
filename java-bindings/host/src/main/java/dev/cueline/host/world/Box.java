package dev.cueline.host.world;

/** A box along the world's axes, in blocks. */
public record Box(double minX, double minY, double minZ, double maxX, double maxY, double maxZ) {
    public static Box standingAt(Position feet, double width, double height) {
        double half = width / 2;
        return new Box(feet.x() - half, feet.y(), feet.z() - half, feet.x() + half, feet.y() + height, feet.z() + half);
    }

    public Position centreIn(Object world) {
        return new Position(world, (minX + maxX) / 2, (minY + maxY) / 2, (minZ + maxZ) / 2, 0, 0);
    }

    /** Half of its longest side. */
    public double radius() {
        return Math.max(maxX - minX, Math.max(maxY - minY, maxZ - minZ)) / 2;
    }
}
