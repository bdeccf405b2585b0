package dev.cueline.minestom;

import dev.cueline.host.AnimationService;
import dev.cueline.host.tracking.TrackedEntity;
import dev.cueline.host.world.Sense;
import net.minestom.server.entity.Entity;
import net.minestom.server.entity.Player;
import net.minestom.server.event.Event;
import net.minestom.server.event.EventNode;
import net.minestom.server.event.entity.EntityAttackEvent;
import net.minestom.server.event.entity.EntityDamageEvent;
import net.minestom.server.event.entity.EntityDeathEvent;
import net.minestom.server.event.entity.EntityDespawnEvent;
import net.minestom.server.event.entity.EntitySpawnEvent;
import net.minestom.server.event.instance.InstanceChunkUnloadEvent;
import net.minestom.server.event.instance.InstanceUnregisterEvent;
import net.minestom.server.event.item.EntityEquipEvent;

/** Tells the service of arrivals, deaths, departures, hits, swings and new equipment. */
final class ServerEvents {
    private ServerEvents() {}

    static void listen(EventNode<Event> node, AnimationService service, TickHooks hooks) {
        node.addListener(InstanceChunkUnloadEvent.class, event -> hooks.onChunkUnload(event.getChunk()));
        node.addListener(EntitySpawnEvent.class, event -> {
            EntityObject arrived = new EntityObject(event.getEntity());
            boolean isSaved = event.getEntity().hasTag(EntityObject.STORED);
            if (isSaved) {
                service.persistence().startUsing();
            }
            if (isSaved || service.bindings().rules().mayMatch(arrived.type())) {
                service.bind(arrived);
            }
        });
        node.addListener(EntityDeathEvent.class, event -> service.entities().noteDeath(event.getEntity()));
        node.addListener(EntityEquipEvent.class, event -> service.entities().noteChange(event.getEntity()));
        node.addListener(EntityDespawnEvent.class, event -> {
            service.bindings().forget(event.getEntity());
            TrackedEntity tracked = service.entities().find(event.getEntity());
            if (tracked != null) {
                service.entities().leave(tracked);
            }
        });
        // A shared instance keeps its entities, and no instance knows of the corpses in it.
        node.addListener(
                InstanceUnregisterEvent.class,
                event -> service.entities()
                        .vanishIf(object ->
                                event.getInstance().equals(object.position().world())));
        node.addListener(EntityDamageEvent.class, event -> {
            TrackedEntity victim = service.entities().find(event.getEntity());
            if (victim != null) {
                Entity attacker = event.getDamage().getAttacker();
                victim.noteHit(event.getDamage().getAmount(), attacker == null ? null : new EntityObject(attacker));
                service.entities().pulse(event.getEntity(), Sense.HURT);
            }
        });
        node.addListener(EntityAttackEvent.class, event -> {
            if (!(event.getEntity() instanceof Player)) {
                service.entities().pulse(event.getEntity(), Sense.SWING_MAIN_HAND);
            }
        });
        Hands.listen(node, service.entities());
    }
}
