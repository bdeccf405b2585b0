package dev.cueline.plugin;

import dev.cueline.host.binding.Bindings;
import dev.cueline.plugin.world.BlockObject;
import dev.cueline.plugin.world.Platform;
import dev.cueline.plugin.world.WorldGrid;
import org.bukkit.Chunk;
import org.bukkit.World;
import org.bukkit.block.Block;
import org.bukkit.event.EventHandler;
import org.bukkit.event.EventPriority;
import org.bukkit.event.Listener;
import org.bukkit.event.block.BlockPlaceEvent;
import org.bukkit.event.world.ChunkLoadEvent;

/** Tells the bindings where blocks may have appeared. It listens only once there has been a binding for blocks. */
final class BlockEvents implements Listener {
    private final Platform platform;
    private final Bindings bindings;
    private boolean isListening;

    BlockEvents(Platform platform, Bindings bindings) {
        this.platform = platform;
        this.bindings = bindings;
    }

    /** Call it whenever config.yml has been read. */
    void searchLoadedChunks() {
        if (bindings.rules().forBlocks().isEmpty()) {
            return;
        }
        if (!isListening) {
            isListening = true;
            platform.server.getPluginManager().registerEvents(this, platform.plugin);
        }
        for (World world : platform.server.getWorlds()) {
            for (Chunk chunk : world.getLoadedChunks()) {
                search(chunk);
            }
        }
    }

    @EventHandler(priority = EventPriority.MONITOR)
    public void onChunkLoad(ChunkLoadEvent event) {
        search(event.getChunk());
    }

    private void search(Chunk chunk) {
        bindings.searchChunk(new WorldGrid(platform, chunk.getWorld()), chunk.getX(), chunk.getZ());
    }

    @EventHandler(priority = EventPriority.MONITOR, ignoreCancelled = true)
    public void onPlace(BlockPlaceEvent event) {
        Block placed = event.getBlockPlaced();
        bindings.notePlaced(new BlockObject(platform, placed), WorldGrid.typeOf(placed));
    }
}
