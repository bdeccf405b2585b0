package dev.cueline.minestom;

import dev.cueline.host.world.Bearing;
import dev.cueline.host.world.Offset;
import dev.cueline.host.world.Position;
import dev.cueline.host.world.Spawner;
import dev.cueline.host.world.WorldObject;
import java.util.List;
import java.util.UUID;
import net.minestom.server.coordinate.Pos;
import net.minestom.server.coordinate.Vec;
import net.minestom.server.entity.Entity;
import net.minestom.server.entity.EntityCreature;
import net.minestom.server.entity.EntityType;
import net.minestom.server.instance.Instance;
import org.jspecify.annotations.Nullable;

/** Spawns at one place, and never loads a chunk to do so. A summon has no AI until the server gives it some. */
record MinestomSpawner(Position place) implements Spawner {
    private @Nullable Instance loadedInstance() {
        return place.world() instanceof Instance instance && instance.isChunkLoaded(MinestomObject.pointOf(place))
                ? instance
                : null;
    }

    @Override
    public boolean hasRoom() {
        Instance instance = loadedInstance();
        Vec feet = MinestomObject.pointOf(place);
        return instance != null
                && !instance.getBlock(feet).isSolid()
                && !instance.getBlock(feet.add(0, 1, 0)).isSolid();
    }

    @Override
    public @Nullable WorldObject spawn(String type, List<String> tags, byte @Nullable [] lineage) {
        EntityType found = MinestomObject.lookUp(EntityType::fromKey, "entity type", type);
        if (found.equals(EntityType.PLAYER) || found.equals(EntityType.FISHING_BOBBER)) {
            throw new IllegalArgumentException("`" + type + "` is not a type that can be spawned");
        }
        Instance instance = loadedInstance();
        if (instance == null) {
            return null;
        }
        // Only living types have attributes.
        Entity entity = found.registry().shouldSendAttributes() ? new EntityCreature(found) : new Entity(found);
        EntityObject object = new EntityObject(entity);
        entity.setTag(EntityObject.TAGS, tags);
        if (lineage != null) {
            object.setLineage(lineage);
        }
        var _ = entity.setInstance(instance, MinestomObject.posOf(place));
        return entity.getInstance() == null ? null : object;
    }

    @Override
    public void launch(Shot shot) {
        EntityType type = MinestomObject.lookUp(EntityType::fromKey, "entity type", shot.type());
        Instance instance = loadedInstance();
        if (instance != null) {
            Offset way = shot.firstMove();
            // The game mirrors both angles of a projectile.
            Pos from = MinestomObject.posOf(place)
                    .withView(-Bearing.yawDegrees(way.x(), way.z()), -Bearing.pitchDegrees(way));
            var _ = new AimedProjectile(type, shot).setInstance(instance, from);
        }
    }

    @Override
    public @Nullable WorldObject find(UUID id) {
        Entity entity = place.world() instanceof Instance instance ? instance.getEntityByUuid(id) : null;
        return entity == null ? null : new EntityObject(entity);
    }

    /** Minestom removes the entities of a chunk that unloads. */
    @Override
    public boolean mayHideEntities() {
        return false;
    }
}
