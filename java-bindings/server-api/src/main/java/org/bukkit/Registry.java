package org.bukkit;

import java.util.List;
import java.util.Objects;
import org.bukkit.damage.DamageType;
import org.bukkit.entity.EntityType;
import org.bukkit.potion.PotionEffectType;
import org.jspecify.annotations.Nullable;

public interface Registry<T extends Keyed> {
    Registry<Particle> PARTICLE_TYPE = of(List.of(Particle.values()));
    Registry<EntityType> ENTITY_TYPE = of(List.of(EntityType.values()));
    Registry<PotionEffectType> EFFECT = of(List.of(effect("slowness"), effect("speed")));
    Registry<DamageType> DAMAGE_TYPE = of(List.of(damageType("magic"), damageType("mob_attack")));

    @Nullable
    T get(NamespacedKey key);

    private static <T extends Keyed> Registry<T> of(List<T> entries) {
        return key -> entries.stream()
                .filter(it -> it.getKey().equals(key))
                .findFirst()
                .orElse(null);
    }

    private static PotionEffectType effect(String name) {
        return new PotionEffectType() {
            @Override
            public NamespacedKey getKey() {
                return Objects.requireNonNull(NamespacedKey.fromString(name));
            }
        };
    }

    private static DamageType damageType(String name) {
        return () -> Objects.requireNonNull(NamespacedKey.fromString(name));
    }
}
