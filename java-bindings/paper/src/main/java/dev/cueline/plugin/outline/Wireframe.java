package dev.cueline.plugin.outline;

import dev.cueline.Volume;
import dev.cueline.host.world.Offset;
import java.util.ArrayList;
import java.util.List;
import java.util.function.DoubleFunction;
import java.util.function.Function;

/** Straight lines between places, which are offsets from the world's origin. */
final class Wireframe {
    private static final double DOT_SPACING_BLOCKS = 0.15;
    private static final int ARC_SEGMENTS = 24;

    private record Line(Offset from, Offset along) {}

    private final List<Line> lines = new ArrayList<>();

    /** Adds the edges of the cube from (0, 0, 0) to (1, 1, 1), wherever {@code place} puts its corners. */
    void addBox(Function<Offset, Offset> place) {
        Offset[] corners = new Offset[8];
        for (int corner = 0; corner < corners.length; corner++) {
            corners[corner] = place.apply(new Offset(corner & 1, (corner >> 1) & 1, corner >> 2));
            for (int axis = 1; axis <= corner; axis <<= 1) {
                if ((corner & axis) != 0) {
                    addLine(corners[corner - axis], corners[corner]);
                }
            }
        }
    }

    void add(Volume volume) {
        if (volume instanceof Volume.Box box) {
            addBox(share -> offsetOf(box.corner())
                    .plus(offsetOf(box.edges().get(0)).times(share.x()))
                    .plus(offsetOf(box.edges().get(1)).times(share.y()))
                    .plus(offsetOf(box.edges().get(2)).times(share.z())));
        } else if (volume instanceof Volume.Sphere sphere) {
            Offset centre = offsetOf(sphere.centre());
            Offset level = new Offset(0, 0, sphere.radius());
            addArc(360, degrees -> centre.plus(level.turnedBy(degrees)));
            addArc(360, degrees -> centre.plus(raised(level, degrees)));
            addArc(360, degrees -> centre.plus(raised(level.turnedBy(90), degrees)));
        } else if (volume instanceof Volume.Cone cone) {
            Offset apex = offsetOf(cone.apex());
            Offset ahead = offsetOf(cone.forward()).times(cone.radius());
            addArc(cone.angleDegrees(), degrees -> apex.plus(ahead.turnedBy(degrees)));
            for (double side : new double[] {-0.5, 0.5}) {
                Offset edge = ahead.turnedBy(side * cone.angleDegrees());
                addLine(apex, apex.plus(edge));
                addArc(180, degrees -> apex.plus(raised(edge, degrees)));
            }
        }
    }

    private static Offset offsetOf(Volume.Vector vector) {
        return new Offset(vector.x(), vector.y(), vector.z());
    }

    /** Turns a level offset upwards. */
    private static Offset raised(Offset level, double degrees) {
        double radians = Math.toRadians(degrees);
        return level.times(Math.cos(radians)).plus(new Offset(0, level.length() * Math.sin(radians), 0));
    }

    /** The angles lie evenly on both sides of 0. */
    private void addArc(double widthDegrees, DoubleFunction<Offset> atDegrees) {
        double step = widthDegrees / ARC_SEGMENTS;
        for (int segment = 0; segment < ARC_SEGMENTS; segment++) {
            double start = segment * step - widthDegrees / 2;
            addLine(atDegrees.apply(start), atDegrees.apply(start + step));
        }
    }

    private void addLine(Offset from, Offset to) {
        Offset along = to.plus(from.times(-1));
        if (along.length() > 0 && Double.isFinite(along.length())) {
            lines.add(new Line(from, along));
        }
    }

    /** At most {@code most} dots, evenly along all lines. {@code phase}, from 0 to 1, slides them towards the next. */
    List<Offset> dots(int most, double phase) {
        double length = lines.stream().mapToDouble(line -> line.along.length()).sum();
        double spacing = Math.max(DOT_SPACING_BLOCKS, length / most);
        List<Offset> dots = new ArrayList<>();
        double next = phase * spacing;
        for (Line line : lines) {
            double lineLength = line.along.length();
            for (; next < lineLength && dots.size() < most; next += spacing) {
                dots.add(line.from.plus(line.along.times(next / lineLength)));
            }
            next -= lineLength;
        }
        return dots;
    }
}
