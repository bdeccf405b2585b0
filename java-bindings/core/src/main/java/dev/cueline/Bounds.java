package dev.cueline;

/**
 * A box along the world's axes, in blocks.
 *
 * @param minX its least x
 * @param minY its least y
 * @param minZ its least z
 * @param maxX its greatest x
 * @param maxY its greatest y
 * @param maxZ its greatest z
 */
public record Bounds(double minX, double minY, double minZ, double maxX, double maxY, double maxZ) {}
