package dev.cueline.plugin.world;

import dev.cueline.host.world.Offset;
import dev.cueline.host.world.Spawner;
import java.nio.ByteBuffer;
import java.util.Objects;
import org.bukkit.NamespacedKey;
import org.bukkit.entity.AbstractArrow;
import org.bukkit.entity.Entity;
import org.bukkit.entity.Projectile;
import org.bukkit.event.entity.EntityDamageByEntityEvent;
import org.bukkit.event.entity.EntityDamageEvent;
import org.bukkit.persistence.PersistentDataType;
import org.bukkit.plugin.Plugin;
import org.bukkit.projectiles.ProjectileSource;
import org.bukkit.util.Vector;

/** The projectiles of {@code launch_projectile}: their damage, and their end. None is saved with its world. */
public final class Projectiles {
    /** Marks a projectile, and holds its damage or NaN for the type's own. */
    private final NamespacedKey damageKey;

    Projectiles(Plugin plugin) {
        damageKey = new NamespacedKey(plugin, "shot");
    }

    void prepare(Projectile projectile, Spawner.Shot shot) {
        if (shot.shooter() instanceof EntityObject caster
                && caster.isOwned()
                && caster.entity() instanceof ProjectileSource shooter) {
            projectile.setShooter(shooter);
        }
        // Setting a player as the shooter has made it free to pick up.
        if (projectile instanceof AbstractArrow arrow) {
            arrow.setPickupStatus(AbstractArrow.PickupStatus.DISALLOWED);
        }
        Offset velocity = shot.velocity();
        projectile.setVelocity(new Vector(velocity.x(), velocity.y(), velocity.z()));
        projectile.setGravity(shot.fall() != 0);
        projectile.setPersistent(false);
        byte[] damage = ByteBuffer.allocate(Double.BYTES)
                .putDouble(Objects.requireNonNullElse(shot.damage(), Double.NaN))
                .array();
        projectile.getPersistentDataContainer().set(damageKey, PersistentDataType.BYTE_ARRAY, damage);
    }

    /** Removes a projectile when its time is up or its shooter is dead. */
    static void watch(Platform platform, Projectile projectile, int ticksLeft) {
        platform.runFor(projectile, () -> {
            if (projectile.isDead()) {
                return;
            }
            if (ticksLeft == 0 || hasDeadShooter(platform, projectile)) {
                projectile.remove();
            } else {
                watch(platform, projectile, ticksLeft - 1);
            }
        });
    }

    private static boolean hasDeadShooter(Platform platform, Projectile projectile) {
        return projectile.getShooter() instanceof Entity shooter && platform.owns(shooter) && shooter.isDead();
    }

    /** Gives a direct hit its damage, and cancels one that comes in the tick of the shooter's death. */
    public void adjust(Platform platform, EntityDamageByEntityEvent hit) {
        if (!(hit.getDamager() instanceof Projectile projectile) || !platform.owns(projectile)) {
            return;
        }
        byte[] mark = StoredBytes.read(projectile.getPersistentDataContainer(), damageKey);
        if (mark == null || mark.length != Double.BYTES) {
            return;
        }
        double damage = ByteBuffer.wrap(mark).getDouble();
        if (hasDeadShooter(platform, projectile)) {
            hit.setCancelled(true);
        } else if (!Double.isNaN(damage) && hit.getCause() == EntityDamageEvent.DamageCause.PROJECTILE) {
            hit.setDamage(damage);
        }
    }
}
