package dev.cueline.simulation;

import org.bukkit.entity.LivingEntity;
import org.bukkit.event.Cancellable;
import org.bukkit.event.entity.EntityDeathEvent;

/** A death that an earlier listener has cancelled, as Paper allows. */
final class CancelledDeathEvent extends EntityDeathEvent implements Cancellable {
    CancelledDeathEvent(LivingEntity entity) {
        super(entity);
    }

    @Override
    public boolean isCancelled() {
        return true;
    }
}
