package dev.cueline.simulation;

import java.util.UUID;
import org.bukkit.entity.Ageable;
import org.bukkit.entity.EntityType;
import org.bukkit.entity.LivingEntity;
import org.jspecify.annotations.Nullable;

/** A mob, which is removed 20 ticks after it dies. */
public final class SimulatedMob extends SimulatedLivingEntity implements Ageable {
    public volatile @Nullable LivingEntity target;

    SimulatedMob(SimulatedWorld world, UUID id, String name, EntityType type, double x) {
        super(world, id, name, type, x);
    }

    @Override
    void finishDying() {
        remove();
    }

    @Override
    public boolean isAdult() {
        return !is(Flag.BABY);
    }

    @Override
    public @Nullable LivingEntity getTarget() {
        owned(0);
        return target;
    }
}
