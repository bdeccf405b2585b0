package dev.cueline.mockbukkit.support;

import org.bukkit.damage.DamageSource;
import org.bukkit.damage.DamageType;
import org.bukkit.entity.Entity;
import org.bukkit.entity.LivingEntity;
import org.bukkit.entity.Player;
import org.bukkit.event.entity.EntityDamageByEntityEvent;
import org.bukkit.event.entity.EntityDamageEvent;
import org.bukkit.event.entity.EntityRegainHealthEvent;
import org.jspecify.annotations.Nullable;

/** Damage and healing with the events that Paper fires for them, which MockBukkit leaves out. */
final class Health {
    private Health() {}

    static DamageSource attackBy(@Nullable Entity attacker) {
        if (attacker == null) {
            return DamageSource.builder(DamageType.GENERIC).build();
        }
        return DamageSource.builder(attacker instanceof Player ? DamageType.PLAYER_ATTACK : DamageType.MOB_ATTACK)
                .withCausingEntity(attacker)
                .withDirectEntity(attacker)
                .build();
    }

    @SuppressWarnings("removal") // Paper means its events to be made by the server alone.
    static void damage(LivingEntity victim, double amount, DamageSource source) {
        Entity attacker = source.getDirectEntity();
        EntityDamageEvent event = attacker == null
                ? new EntityDamageEvent(victim, EntityDamageEvent.DamageCause.CUSTOM, source, amount)
                : new EntityDamageByEntityEvent(
                        attacker, victim, EntityDamageEvent.DamageCause.ENTITY_ATTACK, source, amount);
        if (!victim.isDead() && event.callEvent()) {
            victim.setHealth(Math.max(0, victim.getHealth() - event.getDamage()));
        }
    }

    static void heal(LivingEntity patient, double amount, EntityRegainHealthEvent.RegainReason reason) {
        EntityRegainHealthEvent event = new EntityRegainHealthEvent(patient, amount, reason);
        if (!patient.isDead() && event.callEvent()) {
            patient.setHealth(patient.getHealth() + event.getAmount());
        }
    }
}
