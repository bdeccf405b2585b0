package org.bukkit.entity;

import org.jspecify.annotations.Nullable;

public interface Mob extends LivingEntity {
    @Nullable
    LivingEntity getTarget();
}
