package dev.cueline.api.pose;

import org.jspecify.annotations.Nullable;

/** What hits. It is immutable, and nothing in it is checked until it is used. */
public final class HitShape {
    /** The kinds of shape. More may be added. */
    public enum Kind {
        /** See {@link HitShape#cubes}. */
        CUBES,
        /** See {@link HitShape#sphere}. */
        SPHERE,
        /** See {@link HitShape#cone}. */
        CONE
    }

    private final Kind kind;
    private final @Nullable String bone;
    private final double radiusBlocks;
    private final double angleDegrees;

    private HitShape(Kind kind, @Nullable String bone, double radiusBlocks, double angleDegrees) {
        this.kind = kind;
        this.bone = bone;
        this.radiusBlocks = radiusBlocks;
        this.angleDegrees = angleDegrees;
    }

    /** The cubes of a bone, swept through the latest step. */
    public static HitShape cubes(String bone) {
        return new HitShape(Kind.CUBES, bone, 0, 0);
    }

    /** A ball at a bone or a locator, swept through the latest step. The entity's scale does not change its radius. */
    public static HitShape sphere(String bone, double radiusBlocks) {
        return new HitShape(Kind.SPHERE, bone, radiusBlocks, 0);
    }

    /** What has its centre within a radius of the feet, and within half the angle of straight ahead. It needs no model. */
    public static HitShape cone(double radiusBlocks, double angleDegrees) {
        return new HitShape(Kind.CONE, null, radiusBlocks, angleDegrees);
    }

    /** Which of the three it is. */
    public Kind kind() {
        return kind;
    }

    /** Null for a cone. */
    public @Nullable String bone() {
        return bone;
    }

    /** 0 for cubes. */
    public double radiusBlocks() {
        return radiusBlocks;
    }

    /** The whole width of a cone, and otherwise 0. */
    public double angleDegrees() {
        return angleDegrees;
    }
}
