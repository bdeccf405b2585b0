package dev.cueline.host.posing;

import dev.cueline.Bounds;
import dev.cueline.host.world.Box;
import dev.cueline.host.world.Position;
import dev.cueline.host.world.WorldObject;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.UUID;
import java.util.function.Predicate;

/** Finds what a hit might touch. */
public final class Candidates {
    /** The engine's limit on the targets of one search. */
    private static final int MAX_TARGETS = 4096;

    private Candidates() {}

    /** Armour stands count as living, but serve as holograms and as the hitboxes of models, the caster's own too. */
    public static boolean isCreature(WorldObject object) {
        return !object.type().equals("armor_stand");
    }

    /** Of too many, those nearest to {@code feet} are kept. */
    static List<WorldObject> within(Bounds reach, WorldObject feet, Predicate<WorldObject> isWanted) {
        Position from = feet.position();
        Box area = new Box(
                near(reach.minX(), from.x()),
                near(reach.minY(), from.y()),
                near(reach.minZ(), from.z()),
                near(reach.maxX(), from.x()),
                near(reach.maxY(), from.y()),
                near(reach.maxZ(), from.z()));
        if (Double.isNaN(area.radius())) {
            return List.of();
        }
        // A shape with no size, such as a sphere of radius 0, still touches the box that it is in.
        List<WorldObject> found = feet.at(area.centreIn(from.world())).reachingInto(area.radius() + 0.01).stream()
                .filter(object -> object.presence() == WorldObject.Presence.ALIVE && isWanted.test(object))
                .toList();
        if (found.size() <= MAX_TARGETS) {
            return found;
        }
        return found.stream()
                .map(object -> Map.entry(object, from.distanceTo(object.position())))
                .sorted(Map.Entry.comparingByValue())
                .limit(MAX_TARGETS)
                .map(Map.Entry::getKey)
                .toList();
    }

    private static double near(double coordinate, double feet) {
        return Math.max(feet - PoseView.MAX_REACH_BLOCKS, Math.min(feet + PoseView.MAX_REACH_BLOCKS, coordinate));
    }

    /** The number by which a playback remembers an entity. */
    static long idOf(WorldObject entity) {
        UUID id = Objects.requireNonNull(entity.uuid());
        return id.getMostSignificantBits() * 0x9E3779B97F4A7C15L + id.getLeastSignificantBits();
    }
}
