package org.bukkit.damage;

import org.bukkit.entity.Entity;
import org.jspecify.annotations.Nullable;

public interface DamageSource {
    DamageType getDamageType();

    @Nullable
    Entity getCausingEntity();

    static Builder builder(DamageType type) {
        return new Builder() {
            private @Nullable Entity causing;
            private @Nullable Entity direct;

            @Override
            public Builder withCausingEntity(Entity entity) {
                causing = entity;
                return this;
            }

            @Override
            public Builder withDirectEntity(Entity entity) {
                direct = entity;
                return this;
            }

            @Override
            public DamageSource build() {
                if (causing != null && direct == null) {
                    throw new IllegalArgumentException("a causing entity needs a direct one");
                }
                return new DamageSource() {
                    @Override
                    public DamageType getDamageType() {
                        return type;
                    }

                    @Override
                    public @Nullable Entity getCausingEntity() {
                        return causing;
                    }
                };
            }
        };
    }

    interface Builder {
        Builder withCausingEntity(Entity entity);

        Builder withDirectEntity(Entity entity);

        DamageSource build();
    }
}
