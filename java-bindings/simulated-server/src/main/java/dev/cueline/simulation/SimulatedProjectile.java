package dev.cueline.simulation;

import java.util.Locale;
import java.util.UUID;
import org.bukkit.entity.AbstractArrow;
import org.bukkit.entity.EntityType;
import org.bukkit.entity.Player;
import org.bukkit.projectiles.ProjectileSource;
import org.bukkit.util.Vector;
import org.jspecify.annotations.Nullable;

/** An arrow, which moves and then slows, or a snowball, which slows and then moves. It ends at a body or the ground. */
@SuppressWarnings("NonAtomicVolatileUpdate") // Only its owner thread updates it.
public final class SimulatedProjectile extends SimulatedEntity implements AbstractArrow {
    private static final double DRAG = 0.99;
    private static final int CHECKS_PER_MOVE = 32;

    public volatile @Nullable ProjectileSource shooter;
    public volatile PickupStatus pickup = PickupStatus.DISALLOWED;

    SimulatedProjectile(SimulatedWorld world, EntityType type, double x) {
        super(world, UUID.randomUUID(), type.name().toLowerCase(Locale.ROOT), type, x);
    }

    @Override
    void tick() {
        boolean isArrow = getType() == EntityType.ARROW;
        if (!isArrow) {
            accelerate(0.03 * DRAG);
        }
        for (int check = 0; check < CHECKS_PER_MOVE && !isRemoved; check++) {
            x += velocity.getX() / CHECKS_PER_MOVE;
            y += velocity.getY() / CHECKS_PER_MOVE;
            z += velocity.getZ() / CHECKS_PER_MOVE;
            collide(isArrow ? 4 : 0);
        }
        if (isArrow) {
            accelerate(0.05);
        }
    }

    private void accelerate(double fall) {
        velocity = new Vector(
                velocity.getX() * DRAG, velocity.getY() * DRAG - (hasGravity ? fall : 0), velocity.getZ() * DRAG);
    }

    private void collide(double damage) {
        for (SimulatedEntity entity : world.entities) {
            if (entity instanceof SimulatedLivingEntity victim && !victim.equals(shooter) && isInside(victim)) {
                victim.damage(damage, this);
                remove();
                return;
            }
        }
        if (y < 64) {
            remove();
        }
    }

    private boolean isInside(SimulatedEntity body) {
        return Math.abs(body.x - x) <= HALF_WIDTH_BLOCKS
                && Math.abs(body.z - z) <= HALF_WIDTH_BLOCKS
                && y >= body.y
                && y <= body.y + HEIGHT_BLOCKS;
    }

    @Override
    public @Nullable ProjectileSource getShooter() {
        owned(0);
        return shooter;
    }

    /** The game lets a player's arrows be picked up. */
    @Override
    public void setShooter(@Nullable ProjectileSource source) {
        if (source instanceof SimulatedEntity entity) {
            entity.owned(0);
        }
        pickup = owned(source instanceof Player) ? PickupStatus.ALLOWED : pickup;
        shooter = source;
    }

    @Override
    public void setPickupStatus(PickupStatus status) {
        pickup = owned(status);
    }
}
