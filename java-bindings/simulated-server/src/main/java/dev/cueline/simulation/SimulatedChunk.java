package dev.cueline.simulation;

import java.util.List;
import org.bukkit.Chunk;
import org.bukkit.entity.Entity;
import org.bukkit.entity.Player;
import org.bukkit.event.entity.EntityRemoveEvent;
import org.bukkit.event.world.ChunkLoadEvent;
import org.bukkit.event.world.ChunkUnloadEvent;
import org.bukkit.event.world.EntitiesLoadEvent;
import org.bukkit.event.world.EntitiesUnloadEvent;
import org.bukkit.persistence.PersistentDataContainer;

/** A chunk in the row at z=0, which loads, unloads and is written to disk in the servers' order. */
public final class SimulatedChunk implements Chunk {
    public final SimulatedData data = new SimulatedData();

    private final SimulatedWorld world;
    private final SimulatedServer server;
    private final int x;
    private volatile boolean isLoaded = true;
    /** Whether it has been announced as unloaded, and is still in memory. */
    private volatile boolean isHidden;

    SimulatedChunk(SimulatedWorld world, int x) {
        this.world = world;
        this.server = world.server;
        this.x = x;
    }

    boolean isLoaded() {
        return isLoaded && world.areChunksLoaded;
    }

    private List<SimulatedEntity> entities() {
        return world.entities.stream()
                .filter(it -> !(it instanceof Player) && Math.floor(it.x / 16) == x)
                .toList();
    }

    /** Writes it and its entities to disk with no event, as the periodic saves of Paper and Folia do. */
    public void save() {
        data.save();
        entities().forEach(SimulatedEntity::save);
    }

    /** The first half of an unload, in which Paper may leave a chunk for any length of time. Its entities stay. */
    public void hide() {
        server.at(16.0 * x, () -> {
            List<SimulatedEntity> inside = entities();
            server.asRemovalCode(() -> inside.forEach(SimulatedEntity::leaveWorld));
            server.call(new EntitiesUnloadEvent(List.<Entity>copyOf(inside)));
            server.call(new ChunkUnloadEvent(this));
            isLoaded = false;
            isHidden = true;
        });
    }

    /** Its entities are on disk before they hear of their removal. {@link SimulatedWorld#reload} brings each back. */
    public void unload() {
        if (!isHidden) {
            hide();
        }
        isHidden = false;
        save();
        entities().forEach(entity -> entity.remove(EntityRemoveEvent.Cause.UNLOAD));
    }

    /** From disk or, if it is only hidden, with the entities that it had. */
    public void load() {
        if (!isHidden) {
            data.loadFrom(data);
        }
        isHidden = false;
        isLoaded = true;
        server.at(16.0 * x, () -> {
            server.call(new ChunkLoadEvent(this));
            server.call(new EntitiesLoadEvent(List.<Entity>copyOf(entities())));
        });
    }

    @Override
    public SimulatedWorld getWorld() {
        return world;
    }

    @Override
    public int getX() {
        return x;
    }

    @Override
    public int getZ() {
        return 0;
    }

    @Override
    public PersistentDataContainer getPersistentDataContainer() {
        server.checkOwns(16.0 * x);
        server.check(isLoaded(), "a read that loads a chunk");
        return data;
    }

    @Override
    public boolean isEntitiesLoaded() {
        return isLoaded();
    }
}
