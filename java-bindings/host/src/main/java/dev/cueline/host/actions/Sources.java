package dev.cueline.host.actions;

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
            case "nearby" -> {
                String type = MinecraftIds.bareId(arguments.text("type"));
                boolean takesPlayers = arguments.flag("include_players") || type.equals("player");
                yield nearest(
                        arguments,
                        centre,
                        caster,
                        object -> (takesPlayers || !object.isPlayer())
                                && (type.isEmpty() ? isCreature(object) : type.equals(object.type())));
            }
            case "nearby_players" -> nearest(arguments, centre, caster, WorldObject::isPlayer);
            case "looking_at" -> lookedAt(caster, eyes, arguments.number("range"), arguments.number("width"));
            default -> throw new IllegalArgumentException("this server does not have the source");
        };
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
                .filter(Sources::isCreature)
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

    /** Armour stands count as living, but serve as holograms and as the hitboxes of models, the caster's own too. */
    private static boolean isCreature(WorldObject object) {
        return !object.type().equals("armor_stand");
    }
}
