package dev.cueline.plugin;

import dev.cueline.host.AnimationService;
import dev.cueline.host.aiming.Summons;
import dev.cueline.host.tracking.TrackedEntity;
import dev.cueline.host.world.Sense;
import dev.cueline.plugin.backend.ApiBackend;
import dev.cueline.plugin.world.Combat;
import dev.cueline.plugin.world.EntityKey;
import dev.cueline.plugin.world.EntityObject;
import dev.cueline.plugin.world.LimitModifiers;
import dev.cueline.plugin.world.Platform;
import org.bukkit.World;
import org.bukkit.entity.Entity;
import org.bukkit.entity.Player;
import org.bukkit.event.EventHandler;
import org.bukkit.event.EventPriority;
import org.bukkit.event.Listener;
import org.bukkit.event.entity.EntityDamageByEntityEvent;
import org.bukkit.event.entity.EntityDamageEvent;
import org.bukkit.event.entity.EntityDeathEvent;
import org.bukkit.event.entity.EntityRemoveEvent;
import org.bukkit.event.entity.EntitySpawnEvent;
import org.bukkit.event.player.PlayerInteractEntityEvent;
import org.bukkit.event.player.PlayerJoinEvent;
import org.bukkit.event.player.PlayerQuitEvent;
import org.bukkit.event.server.PluginDisableEvent;
import org.bukkit.event.vehicle.VehicleCreateEvent;
import org.bukkit.event.world.EntitiesLoadEvent;
import org.bukkit.event.world.WorldUnloadEvent;

/** Tells the service what it does not poll for: arrivals, departures, deaths and hits. */
final class ServerEvents implements Listener {
    private final Platform platform;
    private final AnimationService service;
    private final ApiBackend api;

    ServerEvents(Platform platform, AnimationService service, ApiBackend api) {
        this.platform = platform;
        this.service = service;
        this.api = api;
    }

    @EventHandler(priority = EventPriority.MONITOR)
    public void onPluginDisable(PluginDisableEvent event) {
        // Closing the engine ends Cueline's own share.
        if (!event.getPlugin().equals(platform.plugin)) {
            api.revoke(event.getPlugin());
        }
    }

    @EventHandler(priority = EventPriority.MONITOR)
    public void onSpawn(EntitySpawnEvent event) {
        spawn(event.getEntity(), event.isCancelled());
    }

    /** Boats and minecarts raise this in place of EntitySpawnEvent. */
    @EventHandler(priority = EventPriority.MONITOR)
    public void onVehicleCreate(VehicleCreateEvent event) {
        spawn(event.getVehicle(), event.isCancelled());
    }

    private void spawn(Entity entity, boolean isCancelled) {
        if (isCancelled) {
            leave(entity, false);
        } else {
            bindSoon(entity);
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
        // Joins are rare, so a player is swept even on a server that may only have inherited a modifier from Spigot.
        if ((platform.savesModifiers() || entity instanceof Player) && platform.owns(entity)) {
            LimitModifiers.sweep(platform, entity);
        }
        bindSoon(entity);
    }

    /** A tick later, when whoever spawned it has given it its name and tags. */
    private void bindSoon(Entity entity) {
        if (service.bindings().rules().mayMatch(EntityObject.typeOf(entity))) {
            platform.runFor(entity, () -> service.bind(new EntityObject(platform, entity)));
        }
    }

    /** On Paper a plugin can cancel a death. */
    @EventHandler(priority = EventPriority.MONITOR, ignoreCancelled = true)
    public void onDeath(EntityDeathEvent event) {
        service.entities().noteDeath(EntityKey.of(event.getEntity()));
    }

    /** No server raises this for a player. */
    @EventHandler(priority = EventPriority.MONITOR)
    public void onRemove(EntityRemoveEvent event) {
        if (service.actions().maySummon() && platform.owns(event.getEntity())) {
            Summons.noteRemoval(
                    new EntityObject(platform, event.getEntity()), event.getCause() == EntityRemoveEvent.Cause.UNLOAD);
        }
        leave(event.getEntity(), event.getCause() == EntityRemoveEvent.Cause.DEATH);
    }

    @EventHandler(priority = EventPriority.MONITOR)
    public void onQuit(PlayerQuitEvent event) {
        leave(event.getPlayer(), false);
    }

    private void leave(Entity entity, boolean isByDeath) {
        Object key = EntityKey.of(entity);
        service.bindings().forget(key);
        TrackedEntity tracked = service.entities().find(key);
        // Removing an entity again raises the event again, and the first cause stands.
        if (tracked == null || tracked.hasLeft()) {
            return;
        }
        if (isByDeath) {
            service.entities().leave(tracked);
        } else {
            service.entities().vanish(tracked);
        }
    }

    /** The server drops the world whole, with no event for anything in it. */
    @EventHandler(priority = EventPriority.MONITOR)
    public void onWorldUnload(WorldUnloadEvent event) {
        if (!event.isCancelled()) {
            World world = event.getWorld();
            platform.unloadedWorlds.add(world);
            service.entities()
                    .vanishIf(object ->
                            object.isOwned() && world.equals(object.position().world()));
        }
    }

    /** First, so that other plugins see the damage that the line has asked for. */
    @EventHandler(priority = EventPriority.LOWEST)
    public void onProjectileDamage(EntityDamageByEntityEvent event) {
        platform.projectiles.adjust(platform, event);
    }

    @EventHandler(priority = EventPriority.MONITOR, ignoreCancelled = true)
    public void onDamage(EntityDamageEvent event) {
        TrackedEntity victim = service.entities().find(EntityKey.of(event.getEntity()));
        if (victim != null) {
            victim.noteHit(event.getFinalDamage(), EntityObject.attackerIn(platform, event));
        }
        service.entities().pulse(EntityKey.of(event.getEntity()), Sense.HURT);
        // Mobs have no swing event.
        if (event instanceof EntityDamageByEntityEvent hit
                && hit.getCause() == EntityDamageEvent.DamageCause.ENTITY_ATTACK
                && !(hit.getDamager() instanceof Player)
                && !Combat.isDealingDamage(hit.getDamager())) {
            service.entities().pulse(EntityKey.of(hit.getDamager()), Sense.SWING_MAIN_HAND);
        }
    }
}
