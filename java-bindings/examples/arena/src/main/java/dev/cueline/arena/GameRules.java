package dev.cueline.arena;

import java.util.List;
import net.minestom.server.entity.EntityCreature;
import net.minestom.server.entity.Player;
import net.minestom.server.entity.attribute.Attribute;
import net.minestom.server.entity.damage.Damage;
import net.minestom.server.event.GlobalEventHandler;
import net.minestom.server.event.entity.EntityAttackEvent;
import net.minestom.server.event.entity.EntitySpawnEvent;

/** What the game has and Minestom leaves to the server: mobs have AI, and a player's hit hurts them. */
final class GameRules {
    private GameRules() {}

    static void addTo(GlobalEventHandler events) {
        events.addListener(EntitySpawnEvent.class, event -> {
            if (event.getEntity() instanceof EntityCreature mob && !(mob instanceof Wanderer)) {
                mob.addAIGroup(List.of(new Chase(mob)), List.of());
            }
        });
        events.addListener(EntityAttackEvent.class, event -> {
            if (event.getTarget() instanceof EntityCreature mob && event.getEntity() instanceof Player player) {
                Damage hit = Damage.fromPlayer(player, (float) player.getAttributeValue(Attribute.ATTACK_DAMAGE));
                // The player's tick thread need not be the mob's.
                mob.acquirable().sync(_ -> {
                    if (!mob.isRemoved()) {
                        mob.damage(hit);
                    }
                });
            }
        });
    }
}
