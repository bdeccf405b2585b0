package dev.cueline.minestom;

import dev.cueline.host.world.Offset;
import dev.cueline.host.world.Spawner;
import dev.cueline.host.world.WorldObject;
import java.util.List;
import net.minestom.server.ServerFlag;
import net.minestom.server.collision.Aerodynamics;
import net.minestom.server.coordinate.Pos;
import net.minestom.server.coordinate.Vec;
import net.minestom.server.entity.EntityProjectile;
import net.minestom.server.entity.EntityType;
import net.minestom.server.entity.LivingEntity;
import net.minestom.server.entity.damage.Damage;
import org.jspecify.annotations.Nullable;

/** A projectile that deals its damage and ends at what it hits, which Minestom leaves to each server. */
final class AimedProjectile extends EntityProjectile {
    /** How far from its path to look for the feet of a large victim. */
    private static final double SEARCH_BLOCKS = 8;

    private final Spawner.Shot shot;

    AimedProjectile(EntityType type, Spawner.Shot shot) {
        super(shot.shooter() instanceof EntityObject caster ? caster.entity : null, type);
        this.shot = shot;
        // Minestom applies drag to what gravity has added.
        setAerodynamics(new Aerodynamics(shot.fall() / shot.drag(), shot.drag(), shot.drag()));
        setNoGravity(shot.fall() == 0);
        Offset move = shot.firstMove();
        velocity = new Vec(move.x(), move.y(), move.z()).mul(ServerFlag.SERVER_TICKS_PER_SECOND);
    }

    @Override
    public void tick(long time) {
        if (getAliveTicks() >= Spawner.Shot.LIFE_TICKS || shot.shooter().presence() != WorldObject.Presence.ALIVE) {
            remove();
            return;
        }
        Pos before = getPosition();
        if (shot.fall() == 0) {
            // Without gravity Minestom slows only the level part of a move, which would bend the path.
            velocity = velocity.withY(y -> getAliveTicks() == 0 ? y : y * shot.drag());
        }
        super.tick(time);
        if (isRemoved()) {
            return;
        }
        LivingEntity victim = firstOnPathFrom(before);
        Double damage = shot.damage();
        if (victim != null && damage != null) {
            Damage hit = Damage.fromProjectile(getShooter(), this, damage.floatValue());
            new EntityObject(victim).runOnOwner(() -> victim.damage(hit));
        }
        if (victim != null || isOnGround()) {
            remove();
        }
    }

    /** Minestom's own search misses a victim in any chunk but the one where the move ends. */
    private @Nullable LivingEntity firstOnPathFrom(Pos start) {
        Vec move = getPosition().sub(start).asVec();
        List<LivingEntity> near = getInstance().getNearbyEntities(start, move.length() + SEARCH_BLOCKS).stream()
                .filter(entity -> entity != getShooter() && MinestomObject.isNoticeable(entity))
                .filter(entity -> entity instanceof LivingEntity living && !living.isDead())
                .map(LivingEntity.class::cast)
                .toList();
        int checks = (int) Math.ceil(move.length() / getBoundingBox().width()) + 1;
        for (int check = 0; check <= checks; check++) {
            Pos at = start.add(move.mul((double) check / checks));
            for (LivingEntity living : near) {
                if (getBoundingBox().intersectEntity(at, living)) {
                    return living;
                }
            }
        }
        return null;
    }
}
