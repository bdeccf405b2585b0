package dev.cueline.simulation;

import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.bukkit.command.CommandSender;
import org.bukkit.entity.Entity;
import org.bukkit.entity.Player;

/** Knows names, UUIDs, {@code @s}, {@code @a} and {@code @e}, with the options {@code distance=..N} and {@code x=N}. */
record Selectors(SimulatedServer server) {
    private static final Pattern DISTANCE = Pattern.compile("distance=\\.\\.(\\d+)");
    private static final Pattern X = Pattern.compile("[\\[,]x=(\\d+)");

    /** Throws IllegalStateException where Folia does: on a search of an area that this thread does not own. */
    List<Entity> select(CommandSender sender, String selector) {
        if (sender instanceof SimulatedEntity entity) {
            entity.owned(entity);
        }
        Stream<SimulatedEntity> found = server.entities().filter(entity -> switch (selector.split("\\[", 2)[0]) {
            case "@e" -> true;
            case "@a" -> entity instanceof Player;
            case "@s" -> entity.equals(sender);
            default ->
                entity.name.equals(selector) || entity.getUniqueId().toString().equals(selector);
        });
        Matcher distance = DISTANCE.matcher(selector);
        if (distance.find()) {
            Matcher x = X.matcher(selector);
            double origin =
                    x.find() ? Double.parseDouble(x.group(1)) : sender instanceof SimulatedEntity entity ? entity.x : 0;
            double blocks = Double.parseDouble(distance.group(1));
            if (selector.startsWith("@e") && !(owns(origin - blocks) && owns(origin + blocks))) {
                throw new IllegalStateException("Cannot getEntities asynchronously");
            }
            found = found.filter(entity -> Math.abs(entity.x - origin) <= blocks);
        }
        return found.map(Entity.class::cast).toList();
    }

    private boolean owns(double x) {
        return server.regions().isIn(server.regions().at(x));
    }
}
