package dev.cueline.plugin.world;

import dev.cueline.host.actions.Sources;
import dev.cueline.host.world.Offset;
import dev.cueline.host.world.Position;
import java.util.Comparator;
import java.util.Optional;
import org.bukkit.World;
import org.bukkit.entity.Entity;

/** Finds the entity that someone looks at. */
public final class Sightline {
    private static final double RANGE_BLOCKS = 32;
    private static final double WIDTH_BLOCKS = 1;

    private Sightline() {}

    /** Mobs and players come first, since displays and armour stands are so often parts of a mob's model. */
    public static Optional<BukkitObject> target(Platform platform, Entity viewer) {
        EntityObject object = new EntityObject(platform, viewer);
        Position eyes = object.position().raised(object.eyeHeight());
        return Sources.lookedAt(object, eyes, RANGE_BLOCKS, WIDTH_BLOCKS).stream()
                .map(BukkitObject.class::cast)
                .findFirst()
                .or(() -> anyEntity(platform, viewer, eyes).map(entity -> new EntityObject(platform, entity)));
    }

    private static Optional<Entity> anyEntity(Platform platform, Entity viewer, Position eyes) {
        double reach = platform.reach(eyes, RANGE_BLOCKS);
        if (reach == 0) {
            return Optional.empty();
        }
        return ((World) eyes.world())
                .getNearbyEntities(Platform.locationOf(eyes), reach, reach, reach).stream()
                        .filter(entity -> !entity.equals(viewer) && platform.isNoticeable(entity) && !entity.isDead())
                        .filter(entity -> isInSight(eyes, toMiddle(eyes, entity)))
                        .min(Comparator.comparingDouble(
                                entity -> toMiddle(eyes, entity).length()));
    }

    private static Offset toMiddle(Position eyes, Entity entity) {
        return eyes.to(Platform.positionOf(entity.getLocation()).raised(entity.getHeight() / 2));
    }

    private static boolean isInSight(Position eyes, Offset offset) {
        double along = eyes.facing().dot(offset);
        return along >= 0 && along <= RANGE_BLOCKS && offset.dot(offset) - along * along <= WIDTH_BLOCKS * WIDTH_BLOCKS;
    }
}
