package dev.cueline.minestom;

import dev.cueline.host.Director;
import dev.cueline.host.Performer;
import dev.cueline.host.Sense;
import net.minestom.server.entity.Player;
import net.minestom.server.entity.PlayerHand;
import net.minestom.server.event.Event;
import net.minestom.server.event.EventNode;
import net.minestom.server.event.entity.EntityAttackEvent;
import net.minestom.server.event.entity.EntityDamageEvent;
import net.minestom.server.event.entity.EntityDespawnEvent;
import net.minestom.server.event.entity.EntityTickEvent;
import net.minestom.server.event.player.PlayerHandAnimationEvent;

/** Tells the director what polling cannot: departures, hits and swings. */
final class ServerEvents {
    private ServerEvents() {}

    static EventNode<Event> nodeFor(Director director, TickClock clock) {
        // Last, so that what the server's own listeners cancel is not heard.
        EventNode<Event> node = EventNode.all("cueline").setPriority(Integer.MAX_VALUE);
        node.addListener(EntityTickEvent.class, _ -> clock.stepOwnEntities(director));
        node.addListener(EntityDespawnEvent.class, event -> {
            Performer performer = director.find(event.getEntity().getUuid());
            if (performer != null) {
                director.leave(performer);
            }
        });
        node.addListener(
                EntityDamageEvent.class,
                event -> director.pulse(event.getEntity().getUuid(), Sense.HURT));
        node.addListener(EntityAttackEvent.class, event -> {
            if (!(event.getEntity() instanceof Player)) {
                director.pulse(event.getEntity().getUuid(), Sense.SWING_MAIN_HAND);
            }
        });
        node.addListener(PlayerHandAnimationEvent.class, event -> {
            boolean isOffHand = event.getHand() == PlayerHand.OFF;
            director.pulse(event.getPlayer().getUuid(), isOffHand ? Sense.SWING_OFF_HAND : Sense.SWING_MAIN_HAND);
        });
        return node;
    }
}
