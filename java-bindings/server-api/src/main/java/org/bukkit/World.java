package org.bukkit;

import java.util.Collection;
import java.util.List;
import java.util.function.Consumer;
import org.bukkit.block.Block;
import org.bukkit.entity.Entity;
import org.bukkit.entity.Player;
import org.bukkit.plugin.Plugin;
import org.jspecify.annotations.Nullable;

public interface World extends Keyed {
    List<Entity> getEntities();

    List<Player> getPlayers();

    Collection<Entity> getNearbyEntities(Location centre, double x, double y, double z);

    Block getBlockAt(Location location);

    int getHighestBlockYAt(Location location);

    boolean isChunkLoaded(int x, int z);

    Chunk[] getLoadedChunks();

    boolean hasStorm();

    Location getSpawnLocation();

    <T extends Entity> T spawn(Location location, Class<T> type, Consumer<? super T> setUp);

    boolean addPluginChunkTicket(int x, int z, Plugin plugin);

    boolean removePluginChunkTicket(int x, int z, Plugin plugin);

    void playSound(Location location, String sound, SoundCategory category, float volume, float pitch);

    <T> void spawnParticle(
            Particle particle,
            Location location,
            int count,
            double x,
            double y,
            double z,
            double extra,
            @Nullable T data);

    String getName();

    Block getBlockAt(int x, int y, int z);
}
