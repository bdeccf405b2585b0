package dev.cueline.minestom;

import dev.cueline.host.AnimationService;
import dev.cueline.host.tracking.TrackedEntity;
import dev.cueline.host.world.Sense;
import net.minestom.server.entity.Player;
import net.minestom.server.entity.PlayerHand;
import net.minestom.server.event.Event;
import net.minestom.server.event.EventNode;
import net.minestom.server.event.entity.EntityAttackEvent;
import net.minestom.server.event.entity.EntityDamageEvent;
import net.minestom.server.event.entity.EntityDeathEvent;
import net.minestom.server.event.entity.EntityDespawnEvent;
import net.minestom.server.event.entity.EntityTickEvent;
import net.minestom.server.event.item.EntityEquipEvent;
import net.minestom.server.event.player.PlayerHandAnimationEvent;

/** Tells the service of ticks, deaths, departures, hits, swings and new equipment. */
final class ServerEvents {
    private ServerEvents() {}

    static EventNode<Event> nodeFor(AnimationService service, TickThreadScheduler scheduler) {
        // The node comes last, so that what the server's own listeners cancel is not heard.
        EventNode<Event> node = EventNode.all("cueline").setPriority(Integer.MAX_VALUE);
        node.addListener(EntityTickEvent.class, event -> scheduler.afterTickOf(event.getEntity(), service.entities()));
        node.addListener(
                EntityDeathEvent.class,
                event -> service.entities().noteChange(event.getEntity().getUuid()));
        node.addListener(
                EntityEquipEvent.class,
                event -> service.entities().noteChange(event.getEntity().getUuid()));
        node.addListener(EntityDespawnEvent.class, event -> {
            TrackedEntity tracked = service.entities().find(event.getEntity().getUuid());
            if (tracked != null) {
                service.entities().leave(tracked);
            }
        });
        node.addListener(
                EntityDamageEvent.class,
                event -> service.entities().pulse(event.getEntity().getUuid(), Sense.HURT));
        node.addListener(EntityAttackEvent.class, event -> {
            if (!(event.getEntity() instanceof Player)) {
                service.entities().pulse(event.getEntity().getUuid(), Sense.SWING_MAIN_HAND);
            }
        });
        node.addListener(PlayerHandAnimationEvent.class, event -> {
            boolean isOffHand = event.getHand() == PlayerHand.OFF;
            service.entities()
                    .pulse(event.getPlayer().getUuid(), isOffHand ? Sense.SWING_OFF_HAND : Sense.SWING_MAIN_HAND);
        });
        return node;
    }
}
