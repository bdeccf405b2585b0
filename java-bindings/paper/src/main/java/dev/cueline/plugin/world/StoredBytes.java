package dev.cueline.plugin.world;

import java.util.ArrayList;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.bukkit.Chunk;
import org.bukkit.Location;
import org.bukkit.NamespacedKey;
import org.bukkit.block.Block;
import org.bukkit.entity.Entity;
import org.bukkit.persistence.PersistentDataContainer;
import org.bukkit.persistence.PersistentDataType;
import org.bukkit.plugin.Plugin;
import org.jspecify.annotations.Nullable;

/**
 * Keeps saved bytes in persistent data: an entity's under {@code cueline:state}, and a block's in its chunk under
 * {@code cueline:X.Y.Z}, with X and Z counted within the chunk. Lineages are under {@code cueline:lineage} and
 * {@code cueline:lineage.X.Y.Z}, and what {@code /cueline bind} has marked in a chunk under {@code cueline:bindings}.
 * Worlds hold these keys, so they never change.
 */
public final class StoredBytes {
    private static final int CHUNK_BLOCKS = 16;
    private static final Pattern BLOCK_KEY = Pattern.compile("cueline:(1[0-5]|\\d)\\.(-?\\d{1,4})\\.(1[0-5]|\\d)");

    private final Plugin plugin;
    private final NamespacedKey entityKey;
    private final NamespacedKey lineageKey;
    private final NamespacedKey marksKey;

    StoredBytes(Plugin plugin) {
        this.plugin = plugin;
        entityKey = new NamespacedKey(plugin, "state");
        lineageKey = new NamespacedKey(plugin, "lineage");
        marksKey = new NamespacedKey(plugin, "bindings");
    }

    public byte @Nullable [] read(Entity entity) {
        return read(entity.getPersistentDataContainer(), entityKey);
    }

    void write(Entity entity, byte @Nullable [] bytes) {
        write(entity.getPersistentDataContainer(), entityKey, bytes);
    }

    /** This and the next would load the block's chunk. */
    byte @Nullable [] read(Block block) {
        return read(block.getChunk().getPersistentDataContainer(), keyOf("", block));
    }

    void write(Block block, byte @Nullable [] bytes) {
        write(block.getChunk().getPersistentDataContainer(), keyOf("", block), bytes);
    }

    byte @Nullable [] readLineage(Entity entity) {
        return read(entity.getPersistentDataContainer(), lineageKey);
    }

    void writeLineage(Entity entity, byte @Nullable [] bytes) {
        write(entity.getPersistentDataContainer(), lineageKey, bytes);
    }

    byte @Nullable [] readLineage(Block block) {
        return read(block.getChunk().getPersistentDataContainer(), keyOf("lineage.", block));
    }

    void writeLineage(Block block, byte[] bytes) {
        write(block.getChunk().getPersistentDataContainer(), keyOf("lineage.", block), bytes);
    }

    byte @Nullable [] readMarks(Chunk chunk) {
        return read(chunk.getPersistentDataContainer(), marksKey);
    }

    void writeMarks(Chunk chunk, byte @Nullable [] bytes) {
        write(chunk.getPersistentDataContainer(), marksKey, bytes);
    }

    /** The blocks of a loaded chunk that have bytes. */
    public List<Block> blocksIn(Chunk chunk) {
        PersistentDataContainer data = chunk.getPersistentDataContainer();
        if (data.isEmpty()) {
            return List.of();
        }
        List<Block> blocks = new ArrayList<>();
        for (NamespacedKey key : data.getKeys()) {
            Matcher place = BLOCK_KEY.matcher(key.toString());
            if (place.matches()) {
                int x = chunk.getX() * CHUNK_BLOCKS + Integer.parseInt(place.group(1));
                int y = Integer.parseInt(place.group(2));
                int z = chunk.getZ() * CHUNK_BLOCKS + Integer.parseInt(place.group(3));
                blocks.add(chunk.getWorld().getBlockAt(new Location(chunk.getWorld(), x, y, z, 0, 0)));
            }
        }
        return blocks;
    }

    private NamespacedKey keyOf(String prefix, Block block) {
        return new NamespacedKey(
                plugin,
                prefix + Math.floorMod(block.getX(), CHUNK_BLOCKS) + "." + block.getY() + "."
                        + Math.floorMod(block.getZ(), CHUNK_BLOCKS));
    }

    /** A container throws if it is asked for a value of another type. */
    static byte @Nullable [] read(PersistentDataContainer data, NamespacedKey key) {
        return !data.isEmpty() && data.has(key, PersistentDataType.BYTE_ARRAY)
                ? data.get(key, PersistentDataType.BYTE_ARRAY)
                : null;
    }

    private static void write(PersistentDataContainer data, NamespacedKey key, byte @Nullable [] bytes) {
        if (bytes == null) {
            data.remove(key);
        } else {
            data.set(key, PersistentDataType.BYTE_ARRAY, bytes);
        }
    }
}
