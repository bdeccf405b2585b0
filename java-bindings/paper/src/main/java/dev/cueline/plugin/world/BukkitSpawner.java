package dev.cueline.plugin.world;

import dev.cueline.host.world.Bearing;
import dev.cueline.host.world.Offset;
import dev.cueline.host.world.Position;
import dev.cueline.host.world.Spawner;
import dev.cueline.host.world.WorldObject;
import java.util.List;
import java.util.Objects;
import java.util.UUID;
import java.util.function.Consumer;
import org.bukkit.Registry;
import org.bukkit.World;
import org.bukkit.block.Block;
import org.bukkit.entity.Entity;
import org.bukkit.entity.EntityType;
import org.bukkit.entity.Projectile;
import org.jspecify.annotations.Nullable;

/** Spawns at one place, and never loads a chunk to do so. */
record BukkitSpawner(Platform platform, Position place) implements Spawner {
    private World world() {
        return (World) place.world();
    }

    private boolean isLoaded() {
        return world().isChunkLoaded((int) Math.floor(place.x()) >> 4, (int) Math.floor(place.z()) >> 4);
    }

    private Block blockAbove(double blocks) {
        return world().getBlockAt(Platform.locationOf(place.raised(blocks)));
    }

    @Override
    public boolean hasRoom() {
        return isLoaded() && blockAbove(0).isPassable() && blockAbove(1).isPassable();
    }

    @Override
    public @Nullable WorldObject spawn(String type, List<String> tags, byte @Nullable [] lineage) {
        EntityType found = BukkitObject.lookUp(Registry.ENTITY_TYPE, "entity type", type);
        if (!found.isSpawnable()) {
            throw new IllegalArgumentException("`" + type + "` is not a type that can be spawned");
        }
        Entity entity = spawn(found, place, fresh -> {
            tags.forEach(fresh::addScoreboardTag);
            platform.storedBytes.writeLineage(fresh, lineage);
        });
        return entity == null ? null : new EntityObject(platform, entity);
    }

    private @Nullable Entity spawn(EntityType type, Position at, Consumer<Entity> setUp) {
        if (!isLoaded()) {
            return null;
        }
        Entity entity = world().spawn(Platform.locationOf(at), Objects.requireNonNull(type.getEntityClass()), setUp);
        return entity.isDead() ? null : entity;
    }

    @Override
    public void launch(Shot shot) {
        EntityType type = BukkitObject.lookUp(Registry.ENTITY_TYPE, "entity type", shot.type());
        Offset way = shot.velocity();
        Position aimed = new Position(
                place.world(),
                place.x(),
                place.y(),
                place.z(),
                Bearing.yawDegrees(way.x(), way.z()),
                Bearing.pitchDegrees(way));
        if (spawn(type, aimed, fresh -> platform.projectiles.prepare((Projectile) fresh, shot))
                instanceof Projectile projectile) {
            Projectiles.watch(platform, projectile, Shot.LIFE_TICKS);
        }
    }

    @Override
    public @Nullable WorldObject find(UUID id) {
        Entity entity = platform.server.getEntity(id);
        return entity == null ? null : new EntityObject(platform, entity);
    }

    /** A chunk's entities load some time after its blocks. */
    @Override
    public boolean mayHideEntities() {
        return !platform.owns(place) || !isLoaded() || !blockAbove(0).getChunk().isEntitiesLoaded();
    }
}
