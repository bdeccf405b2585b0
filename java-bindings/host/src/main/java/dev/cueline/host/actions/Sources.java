package dev.cueline.host.actions;

import dev.cueline.Bone;
import dev.cueline.Shape;
import dev.cueline.host.posing.Candidates;
import dev.cueline.host.posing.PoseView;
import dev.cueline.host.world.MinecraftIds;
import dev.cueline.host.world.Offset;
import dev.cueline.host.world.Position;
import dev.cueline.host.world.WorldObject;
import java.util.List;
import java.util.Map;
import java.util.function.Predicate;
import java.util.stream.Stream;

/** The stages that pick targets around a centre, on the thread that owns the centre. */
public final class Sources {
    private Sources() {}

    /** {@code eyes} is where the caster looks from. */
    static List<WorldObject> select(Arguments arguments, WorldObject centre, WorldObject caster, Position eyes) {
        return switch (arguments.stage().name()) {
            case "origin" -> List.of(centre);
            case "offset" -> {
                Offset offset = arguments.offset("");
                yield List.of(centre.at(centre.position()
                        .plus(
                                arguments.flag("relative")
                                        ? offset.turnedBy(centre.position().yaw())
                                        : offset)));
            }
            case "nearby" -> nearest(arguments, centre, caster, ofWantedType(arguments));
            case "nearby_players" -> nearest(arguments, centre, caster, WorldObject::isPlayer);
            case "looking_at" -> lookedAt(caster, eyes, arguments.number("range"), arguments.number("width"));
            default -> throw new IllegalArgumentException("this server does not have the source");
        };
    }

    /** {@code at} and {@code hitbox}, on the thread that owns the animated entity. */
    static List<WorldObject> ofBone(Arguments arguments, PoseView pose, WorldObject caster) {
        Bone bone = Bone.named(arguments.text("bone"));
        if (arguments.stage().name().equals("at")) {
            return List.of(pose.placeOf(bone));
        }
        Shape shape = arguments.has("radius") ? Shape.sphere(bone, arguments.number("radius")) : Shape.cubes(bone);
        return limited(arguments, pose.hits(shape, arguments.flag("once"), mayBeHit(arguments, caster)));
    }

    static List<WorldObject> inCone(Arguments arguments, PoseView pose, Position apex, WorldObject caster) {
        Shape cone = Shape.cone(arguments.number("radius"), arguments.number("angle"));
        return limited(arguments, pose.hitsFrom(apex, cone, mayBeHit(arguments, caster)));
    }

    private static Predicate<WorldObject> mayBeHit(Arguments arguments, WorldObject caster) {
        return ofWantedType(arguments).and(object -> !object.key().equals(caster.key()));
    }

    private static Predicate<WorldObject> ofWantedType(Arguments arguments) {
        String type = MinecraftIds.bareId(arguments.text("type"));
        boolean takesPlayers = arguments.flag("include_players") || type.equals("player");
        return object -> (takesPlayers || !object.isPlayer())
                && (type.isEmpty() ? Candidates.isCreature(object) : type.equals(object.type()));
    }

    private static List<WorldObject> limited(Arguments arguments, List<WorldObject> found) {
        int limit = arguments.whole("limit");
        return limit == 0 || limit >= found.size() ? found : found.subList(0, limit);
    }

    private static List<WorldObject> nearest(
            Arguments arguments, WorldObject centre, WorldObject caster, Predicate<WorldObject> isWanted) {
        double radius = arguments.number("radius");
        int limit = arguments.whole("limit");
        Position position = centre.position();
        return others(centre, radius, caster)
                .filter(isWanted)
                // A distance is measured once, since on Minestom another thread may be moving the entity.
                .map(object -> Map.entry(object, position.distanceTo(object.position())))
                .filter(found -> found.getValue() <= radius)
                .sorted(Map.Entry.comparingByValue())
                .limit(limit == 0 ? Long.MAX_VALUE : limit)
                .map(Map.Entry::getKey)
                .toList();
    }

    /** The first creature whose upright axis passes within {@code width} of the line of sight. */
    public static List<WorldObject> lookedAt(WorldObject caster, Position eyes, double range, double width) {
        Offset facing = eyes.facing();
        WorldObject first = null;
        double firstAlong = range;
        for (WorldObject object : others(caster.at(eyes), range, caster)
                .filter(Candidates::isCreature)
                .toList()) {
            Offset feet = eyes.to(object.position());
            double along = facing.dot(eyes.to(object.position().raised(object.height() / 2)));
            double y = Math.max(feet.y(), Math.min(feet.y() + object.height(), facing.y() * along));
            Offset closest = new Offset(feet.x(), y, feet.z());
            along = facing.dot(closest);
            if (along >= 0 && along <= firstAlong && closest.dot(closest) - along * along <= width * width + 1e-9) {
                first = object;
                firstAlong = along;
            }
        }
        return first == null ? List.of() : List.of(first);
    }

    private static Stream<WorldObject> others(WorldObject centre, double radius, WorldObject caster) {
        return centre.nearby(radius).stream()
                .filter(object ->
                        !object.key().equals(caster.key()) && object.presence() == WorldObject.Presence.ALIVE);
    }
}
