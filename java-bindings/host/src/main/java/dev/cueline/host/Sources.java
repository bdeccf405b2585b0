package dev.cueline.host;

import java.util.List;
import java.util.Map;
import java.util.function.Predicate;
import java.util.stream.Stream;

/** The stages that pick targets around a centre, on the thread that owns the centre. */
public final class Sources {
    private static final double MAX_RADIUS_BLOCKS = 64;

    private Sources() {}

    /** {@code eyes} is where the caster looks from. */
    static List<Body> select(Arguments arguments, Body centre, Body caster, Place eyes) {
        return switch (arguments.stage().name()) {
            case "origin" -> List.of(centre);
            case "offset" -> {
                Offset offset = arguments.offset("", MAX_RADIUS_BLOCKS);
                yield List.of(centre.at(centre.place()
                        .plus(
                                arguments.flag("relative")
                                        ? offset.turnedBy(centre.place().yaw())
                                        : offset)));
            }
            case "nearby" -> {
                String type = Kinds.bareId(arguments.text("type"));
                boolean takesPlayers = arguments.flag("include_players") || type.equals("player");
                yield nearest(
                        arguments,
                        centre,
                        caster,
                        body -> (takesPlayers || !body.isPlayer()) && (type.isEmpty() || type.equals(body.type())));
            }
            case "nearby_players" -> nearest(arguments, centre, caster, Body::isPlayer);
            case "looking_at" ->
                lookedAt(
                        caster,
                        eyes,
                        arguments.number("range", 0, MAX_RADIUS_BLOCKS),
                        arguments.number("width", 0, MAX_RADIUS_BLOCKS));
            default -> throw new IllegalArgumentException("this server does not have the source");
        };
    }

    private static List<Body> nearest(Arguments arguments, Body centre, Body caster, Predicate<Body> isWanted) {
        double radius = arguments.number("radius", 0, MAX_RADIUS_BLOCKS);
        int limit = arguments.whole("limit");
        Place place = centre.place();
        return others(centre, radius, caster)
                .filter(isWanted)
                // Measured once, since on Minestom another thread may be moving it.
                .map(body -> Map.entry(body, place.distanceTo(body.place())))
                .filter(found -> found.getValue() <= radius)
                .sorted(Map.Entry.comparingByValue())
                .limit(limit == 0 ? Long.MAX_VALUE : limit)
                .map(Map.Entry::getKey)
                .toList();
    }

    /** The first entity whose upright axis passes within {@code width} of the line of sight. */
    public static List<Body> lookedAt(Body caster, Place eyes, double range, double width) {
        Offset facing = eyes.facing();
        Body first = null;
        double firstAlong = range;
        for (Body body : others(caster.at(eyes), range, caster).toList()) {
            Offset feet = eyes.to(body.place());
            double along = facing.dot(eyes.to(body.place().raised(body.height() / 2)));
            double y = Math.max(feet.y(), Math.min(feet.y() + body.height(), facing.y() * along));
            Offset closest = new Offset(feet.x(), y, feet.z());
            along = facing.dot(closest);
            if (along >= 0 && along <= firstAlong && closest.dot(closest) - along * along <= width * width + 1e-9) {
                first = body;
                firstAlong = along;
            }
        }
        return first == null ? List.of() : List.of(first);
    }

    private static Stream<Body> others(Body centre, double radius, Body caster) {
        return centre.nearby(radius).stream()
                .filter(body -> !body.key().equals(caster.key()) && body.presence() == Body.Presence.ALIVE);
    }
}
