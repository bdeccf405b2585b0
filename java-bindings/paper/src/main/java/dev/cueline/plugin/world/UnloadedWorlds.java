package dev.cueline.plugin.world;

import java.lang.ref.WeakReference;
import java.util.Map;
import java.util.WeakHashMap;
import org.bukkit.World;
import org.bukkit.entity.Entity;

/** The worlds that have been unloaded, whose entities still claim to be valid. It keeps none of them in memory. */
public final class UnloadedWorlds {
    /** A world that is loaded again is a new object, which may equal the old one. The value tells them apart. */
    private final Map<World, WeakReference<World>> worlds = new WeakHashMap<>();
    /** Spares the look-up on a server that never unloads a world. */
    private volatile boolean hasAny;

    public synchronized void add(World world) {
        worlds.remove(world);
        worlds.put(world, new WeakReference<>(world));
        hasAny = true;
    }

    boolean containsWorldOf(Entity entity) {
        return hasAny && contains(entity.getWorld());
    }

    boolean contains(World world) {
        if (!hasAny) {
            return false;
        }
        synchronized (this) {
            WeakReference<World> unloaded = worlds.get(world);
            return unloaded != null && unloaded.refersTo(world);
        }
    }
}
