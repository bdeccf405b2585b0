package dev.cueline.plugin;

import dev.cueline.host.Director;
import dev.cueline.host.Performer;
import dev.cueline.host.Sense;
import org.bukkit.entity.Entity;
import org.bukkit.entity.Player;
import org.bukkit.event.EventHandler;
import org.bukkit.event.EventPriority;
import org.bukkit.event.Listener;
import org.bukkit.event.entity.EntityDamageByEntityEvent;
import org.bukkit.event.entity.EntityDamageEvent;
import org.bukkit.event.entity.EntityRemoveEvent;
import org.bukkit.event.entity.EntitySpawnEvent;
import org.bukkit.event.player.PlayerAnimationEvent;
import org.bukkit.event.player.PlayerAnimationType;
import org.bukkit.event.player.PlayerInteractEntityEvent;
import org.bukkit.event.player.PlayerJoinEvent;
import org.bukkit.event.player.PlayerQuitEvent;
import org.bukkit.event.server.PluginDisableEvent;
import org.bukkit.event.world.EntitiesLoadEvent;

/** Tells the director what polling cannot: arrivals, departures, hits and swings. */
final class ServerEvents implements Listener {
    private final Platform platform;
    private final Director director;
    private final ApiBackend api;

    ServerEvents(Platform platform, Director director, ApiBackend api) {
        this.platform = platform;
        this.director = director;
        this.api = api;
    }

    @EventHandler(priority = EventPriority.MONITOR)
    public void onPluginDisable(PluginDisableEvent event) {
        // Closing the engine ends Cueline's own share.
        if (!event.getPlugin().equals(platform.plugin)) {
            api.evict(event.getPlugin());
        }
    }

    @EventHandler(priority = EventPriority.MONITOR)
    public void onSpawn(EntitySpawnEvent event) {
        if (event.isCancelled()) {
            leave(event.getEntity());
        } else {
            bindSoon(event.getEntity());
        }
    }

    @EventHandler
    public void onJoin(PlayerJoinEvent event) {
        arrive(event.getPlayer());
    }

    @EventHandler
    public void onLoad(EntitiesLoadEvent event) {
        event.getEntities().forEach(this::arrive);
    }

    /** A name tag may have been used. */
    @EventHandler(priority = EventPriority.MONITOR, ignoreCancelled = true)
    public void onInteract(PlayerInteractEntityEvent event) {
        bindSoon(event.getRightClicked());
    }

    private void arrive(Entity entity) {
        if (platform.owns(entity)) {
            Modifiers.sweep(platform, entity);
        }
        bindSoon(entity);
    }

    /** A tick later, when whoever spawned it has given it its name and tags. */
    private void bindSoon(Entity entity) {
        if (director.hasBindings()) {
            platform.runFor(entity, () -> director.bind(new EntityBody(platform, entity)));
        }
    }

    @EventHandler(priority = EventPriority.MONITOR)
    public void onRemove(EntityRemoveEvent event) {
        // A dead player is removed too, and comes back.
        if (!(event.getEntity() instanceof Player player && player.isOnline())) {
            leave(event.getEntity());
        }
    }

    @EventHandler(priority = EventPriority.MONITOR)
    public void onQuit(PlayerQuitEvent event) {
        leave(event.getPlayer());
    }

    private void leave(Entity entity) {
        Performer performer = director.find(entity.getUniqueId());
        if (performer != null) {
            director.leave(performer);
        }
    }

    @EventHandler(priority = EventPriority.MONITOR, ignoreCancelled = true)
    public void onDamage(EntityDamageEvent event) {
        director.pulse(event.getEntity().getUniqueId(), Sense.HURT);
        // Mobs have no swing event.
        if (event instanceof EntityDamageByEntityEvent hit
                && hit.getCause() == EntityDamageEvent.DamageCause.ENTITY_ATTACK
                && !(hit.getDamager() instanceof Player)
                && !EntityBody.isDealingDamage(hit.getDamager())) {
            director.pulse(hit.getDamager().getUniqueId(), Sense.SWING_MAIN_HAND);
        }
    }

    @EventHandler(priority = EventPriority.MONITOR, ignoreCancelled = true)
    public void onSwing(PlayerAnimationEvent event) {
        boolean isOffHand = event.getAnimationType() == PlayerAnimationType.OFF_ARM_SWING;
        director.pulse(event.getPlayer().getUniqueId(), isOffHand ? Sense.SWING_OFF_HAND : Sense.SWING_MAIN_HAND);
    }
}
