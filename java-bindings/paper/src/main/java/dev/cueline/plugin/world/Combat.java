package dev.cueline.plugin.world;

import org.bukkit.GameMode;
import org.bukkit.Registry;
import org.bukkit.attribute.Attribute;
import org.bukkit.attribute.AttributeInstance;
import org.bukkit.damage.DamageSource;
import org.bukkit.entity.Entity;
import org.bukkit.entity.LivingEntity;
import org.bukkit.entity.Player;
import org.bukkit.event.entity.EntityRegainHealthEvent;
import org.bukkit.plugin.PluginManager;
import org.jspecify.annotations.Nullable;

/** Damage, healing and knockback by the game's rules, on the thread that owns the target. */
public final class Combat {
    /**
     * The damager while an action deals damage, which must not count as a swing, or an attack clip would feed itself.
     */
    private static final ThreadLocal<@Nullable Entity> DEALING_DAMAGE = new ThreadLocal<>();

    private Combat() {}

    public static boolean isDealingDamage(Entity damager) {
        return damager.equals(DEALING_DAMAGE.get());
    }

    /** An empty {@code type} leaves the server to pick the one that suits the damager. */
    static void damage(
            LivingEntity target, double amount, String type, boolean ignoresImmunity, @Nullable Entity damager) {
        DamageSource source = type.isEmpty() ? null : sourceOf(type, damager);
        int liftedImmunityTicks = ignoresImmunity ? target.getNoDamageTicks() : 0;
        if (liftedImmunityTicks > 0) {
            target.setNoDamageTicks(0);
        }
        DEALING_DAMAGE.set(damager);
        try {
            if (source == null) {
                target.damage(amount, damager);
            } else {
                target.damage(amount, source);
            }
        } finally {
            DEALING_DAMAGE.remove();
        }
        // A hit that lands starts a new immunity. One that was cancelled must not cost the target its old one.
        if (liftedImmunityTicks > 0 && target.getNoDamageTicks() == 0) {
            target.setNoDamageTicks(liftedImmunityTicks);
        }
    }

    private static DamageSource sourceOf(String type, @Nullable Entity damager) {
        DamageSource.Builder source =
                DamageSource.builder(BukkitObject.lookUp(Registry.DAMAGE_TYPE, "damage type", type));
        // Paper refuses a causing entity without a direct one.
        return (damager == null ? source : source.withCausingEntity(damager).withDirectEntity(damager)).build();
    }

    /** Spigot has no call that heals, so the event that the game would fire is fired here. */
    static void heal(PluginManager plugins, LivingEntity target, double amount) {
        if (target.isDead()) {
            return;
        }
        EntityRegainHealthEvent event =
                new EntityRegainHealthEvent(target, amount, EntityRegainHealthEvent.RegainReason.CUSTOM);
        plugins.callEvent(event);
        if (!event.isCancelled() && !target.isDead()) {
            double healed = target.getHealth() + event.getAmount();
            target.setHealth(Math.max(0, Math.min(healed, valueOf(target, Attribute.MAX_HEALTH))));
        }
    }

    /** The game's hits, and so their knockback, never reach a player in creative or spectator mode. */
    static double knockbackResistance(LivingEntity target) {
        if (target instanceof Player player
                && (player.getGameMode() == GameMode.CREATIVE || player.getGameMode() == GameMode.SPECTATOR)) {
            return 1;
        }
        return Math.max(0, valueOf(target, Attribute.KNOCKBACK_RESISTANCE));
    }

    private static double valueOf(LivingEntity entity, Attribute attribute) {
        AttributeInstance instance = entity.getAttribute(attribute);
        return instance == null ? 0 : instance.getValue();
    }
}
