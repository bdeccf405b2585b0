package dev.cueline;

import java.util.List;

/** A part of the space that a hit covers, in the world's blocks. More kinds may be added. */
public interface Volume {
    /**
     * A place or a direction.
     *
     * @param x east
     * @param y up
     * @param z south
     */
    record Vector(double x, double y, double z) {}

    /**
     * A cube, which an uneven scale may have slanted.
     *
     * @param corner one of its corners
     * @param edges the three edges that start there
     */
    record Box(Vector corner, List<Vector> edges) implements Volume {}

    /**
     * A ball.
     *
     * @param centre its middle
     * @param radius in blocks
     */
    record Sphere(Vector centre, double radius) implements Volume {}

    /**
     * The part of a ball that lies within a level angle.
     *
     * @param apex the ball's middle
     * @param forward level, and of length 1
     * @param radius in blocks
     * @param angleDegrees the whole width
     */
    record Cone(Vector apex, Vector forward, double radius, double angleDegrees) implements Volume {}
}
