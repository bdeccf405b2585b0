package dev.cueline.plugin.bridges;

import dev.cueline.plugin.world.Platform;
import org.bukkit.entity.Entity;
import org.bukkit.event.EventHandler;
import org.bukkit.event.EventPriority;
import org.bukkit.event.Listener;
import org.bukkit.event.entity.EntityDamageEvent;
import org.bukkit.event.player.PlayerJoinEvent;
import org.bukkit.event.player.PlayerRespawnEvent;
import org.bukkit.event.world.EntitiesLoadEvent;

/** The server's events after which a model may be wrong. Model plugins load first, so their listeners run first. */
final class ModelEvents implements Listener {
    private final Platform platform;
    private final ModelBridges bridges;

    ModelEvents(Platform platform, ModelBridges bridges) {
        this.platform = platform;
        this.bridges = bridges;
    }

    @EventHandler(priority = EventPriority.MONITOR, ignoreCancelled = true)
    public void onDamage(EntityDamageEvent event) {
        bridges.showAgain(event.getEntity());
    }

    @EventHandler(priority = EventPriority.MONITOR)
    public void onLoad(EntitiesLoadEvent event) {
        event.getEntities().forEach(this::checkSavedModel);
    }

    @EventHandler(priority = EventPriority.MONITOR)
    public void onJoin(PlayerJoinEvent event) {
        checkSavedModel(event.getPlayer());
    }

    /** A model plugin drops a player's model at death. */
    @EventHandler(priority = EventPriority.MONITOR)
    public void onRespawn(PlayerRespawnEvent event) {
        checkSavedModel(event.getPlayer());
    }

    /** The task follows the one that applies the bindings, so a model that is still bound stays on. */
    private void checkSavedModel(Entity entity) {
        if (!platform.owns(entity) || OwnedModels.isAnyOn(entity)) {
            platform.runFor(entity, () -> bridges.updateModel(entity));
        }
    }
}
