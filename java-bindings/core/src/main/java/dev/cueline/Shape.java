package dev.cueline;

import static java.util.Objects.requireNonNull;

import org.jspecify.annotations.Nullable;

/** What hits. It is immutable, and checked when it is used. */
public final class Shape {
    private enum Kind {
        CUBES,
        SPHERE,
        CONE
    }

    final @Nullable Bone bone;

    private final Kind kind;
    private final double radiusBlocks;
    private final double angleDegrees;

    private Shape(Kind kind, @Nullable Bone bone, double radiusBlocks, double angleDegrees) {
        this.kind = kind;
        this.bone = bone;
        this.radiusBlocks = radiusBlocks;
        this.angleDegrees = angleDegrees;
    }

    /** The cubes of a bone, swept through the latest step. */
    public static Shape cubes(Bone bone) {
        return new Shape(Kind.CUBES, requireNonNull(bone), 0, 0);
    }

    /** A ball at a bone or a locator, swept through the latest step. The actor's scale leaves its radius alone. */
    public static Shape sphere(Bone bone, double radiusBlocks) {
        return new Shape(Kind.SPHERE, requireNonNull(bone), radiusBlocks, 0);
    }

    /**
     * What lies ahead of the actor's feet, taken by the centre of its box. It needs no model.
     *
     * @param angleDegrees its whole width, measured level, up to 360
     */
    public static Shape cone(double radiusBlocks, double angleDegrees) {
        return new Shape(Kind.CONE, null, radiusBlocks, angleDegrees);
    }

    Request writeTo(Request request) {
        return request.integer(kind.ordinal())
                .word(bone == null ? 0 : bone.key)
                .real(radiusBlocks)
                .real(angleDegrees);
    }
}
