package dev.cueline.plugin;

import dev.cueline.host.AnimationService;
import dev.cueline.host.saving.Persistence;
import dev.cueline.host.world.Position;
import dev.cueline.plugin.world.BlockObject;
import dev.cueline.plugin.world.EntityKey;
import dev.cueline.plugin.world.EntityObject;
import dev.cueline.plugin.world.Platform;
import dev.cueline.plugin.world.PositionObject;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import org.bukkit.Chunk;
import org.bukkit.World;
import org.bukkit.entity.Entity;
import org.bukkit.entity.Player;
import org.bukkit.event.EventHandler;
import org.bukkit.event.EventPriority;
import org.bukkit.event.Listener;
import org.bukkit.event.entity.EntitySpawnEvent;
import org.bukkit.event.player.PlayerJoinEvent;
import org.bukkit.event.world.ChunkLoadEvent;
import org.bukkit.event.world.ChunkUnloadEvent;
import org.bukkit.event.world.EntitiesLoadEvent;
import org.bukkit.event.world.EntitiesUnloadEvent;
import org.bukkit.event.world.WorldSaveEvent;

/**
 * Restores persistent entities and blocks as they load, before other plugins hear of them, and saves them as they unload,
 * after those have had their say. It listens only on a server that has ever had one, which a file remembers.
 */
final class SaveEvents implements Listener {
    private static final String MARKER_NAME = "persistence-in-use.txt";
    private static final String MARKER_TEXT =
            "While this file exists, Cueline looks for saved animations in the entities and chunks that load.\n";

    private final Platform platform;
    private final AnimationService service;
    private final Persistence persistence;
    /** Before the first tick, the plugins whose animations are to be restored may not have been enabled. */
    private volatile boolean hasTicked;

    private SaveEvents(Platform platform, AnimationService service) {
        this.platform = platform;
        this.service = service;
        persistence = service.persistence();
    }

    static void startWhenNeeded(Platform platform, AnimationService service) {
        Path marker = platform.plugin.getDataFolder().toPath().resolve(MARKER_NAME);
        service.persistence().watchUse(() -> new SaveEvents(platform, service).start(marker));
        if (Files.exists(marker)) {
            service.persistence().startUsing();
        }
    }

    private void start(Path marker) {
        if (!platform.plugin.isEnabled()) {
            return;
        }
        platform.server.getPluginManager().registerEvents(this, platform.plugin);
        platform.timers().everyTick(this::tick);
        try {
            if (Files.notExists(marker)) {
                Files.writeString(marker, MARKER_TEXT);
            }
        } catch (IOException failure) {
            service.problems().warnOnce("What is saved may not come back after a restart: " + failure);
        }
    }

    private void tick() {
        if (!hasTicked) {
            hasTicked = true;
            for (World world : platform.server.getWorlds()) {
                for (Chunk chunk : world.getLoadedChunks()) {
                    restoreBlocksOnOwner(chunk);
                }
            }
        }
        persistence.tick();
    }

    private void restoreBlocksOnOwner(Chunk chunk) {
        PositionObject corner = new PositionObject(
                platform, new Position(chunk.getWorld(), 16.0 * chunk.getX(), 0, 16.0 * chunk.getZ(), 0, 0));
        if (!corner.isOwned()) {
            corner.runOnOwner(() -> restoreBlocksOnOwner(chunk));
        } else if (chunk.getWorld().isChunkLoaded(chunk.getX(), chunk.getZ())) {
            restoreBlocks(chunk);
        }
    }

    private void restoreBlocks(Chunk chunk) {
        platform.storedBytes.blocksIn(chunk).forEach(block -> service.bind(new BlockObject(platform, block)));
    }

    @EventHandler(priority = EventPriority.LOWEST)
    public void onChunkLoad(ChunkLoadEvent event) {
        if (hasTicked) {
            restoreBlocks(event.getChunk());
        }
    }

    @EventHandler(priority = EventPriority.LOWEST)
    public void onEntitiesLoad(EntitiesLoadEvent event) {
        event.getEntities().forEach(this::restore);
    }

    @EventHandler(priority = EventPriority.LOWEST)
    public void onJoin(PlayerJoinEvent event) {
        restore(event.getPlayer());
    }

    /** A structure, or a plugin that carries mobs in items, spawns an entity with its data. It is not yet in the world. */
    @EventHandler(priority = EventPriority.MONITOR, ignoreCancelled = true)
    public void onSpawn(EntitySpawnEvent event) {
        if (platform.storedBytes.read(event.getEntity()) != null) {
            restoreSoon(event.getEntity());
        }
    }

    private void restore(Entity entity) {
        if (!hasTicked || !platform.owns(entity)) {
            restoreSoon(entity);
        } else if (platform.storedBytes.read(entity) != null) {
            service.bind(new EntityObject(platform, entity));
        }
    }

    private void restoreSoon(Entity entity) {
        platform.runFor(entity, () -> service.bind(new EntityObject(platform, entity)));
    }

    /** Servers write an entity to disk before its EntityRemoveEvent. A player is not saved with a chunk. */
    @EventHandler(priority = EventPriority.MONITOR)
    public void onEntitiesUnload(EntitiesUnloadEvent event) {
        for (Entity entity : event.getEntities()) {
            if (!(entity instanceof Player)) {
                persistence.unload(EntityKey.of(entity));
            }
        }
    }

    @EventHandler(priority = EventPriority.MONITOR)
    public void onChunkUnload(ChunkUnloadEvent event) {
        platform.storedBytes.blocksIn(event.getChunk()).forEach(persistence::unload);
    }

    /** It precedes a full save. Folia's periodic saves have none. */
    @EventHandler(priority = EventPriority.MONITOR)
    public void onWorldSave(WorldSaveEvent event) {
        persistence.saveAll();
    }
}
