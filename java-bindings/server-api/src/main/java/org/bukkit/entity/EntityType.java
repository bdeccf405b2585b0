package org.bukkit.entity;

import java.util.Locale;
import java.util.Objects;
import org.bukkit.Keyed;
import org.bukkit.NamespacedKey;
import org.jspecify.annotations.Nullable;

public enum EntityType implements Keyed {
    ARMOR_STAND(ArmorStand.class),
    ARROW(AbstractArrow.class),
    ENDER_DRAGON(Mob.class),
    HUSK(Husk.class),
    IRON_GOLEM(IronGolem.class),
    ITEM(Entity.class),
    ITEM_DISPLAY(Entity.class),
    MARKER(Marker.class),
    OAK_BOAT(Vehicle.class),
    PIG(Pig.class),
    PLAYER(Player.class),
    RAVAGER(Ravager.class),
    SNOWBALL(Projectile.class),
    SNOW_GOLEM(Snowman.class),
    VILLAGER(Villager.class),
    ZOMBIE(Zombie.class);

    private final Class<? extends Entity> entityClass;

    EntityType(Class<? extends Entity> entityClass) {
        this.entityClass = entityClass;
    }

    public @Nullable Class<? extends Entity> getEntityClass() {
        return entityClass;
    }

    public boolean isSpawnable() {
        return this != PLAYER && this != ITEM;
    }

    @Override
    public NamespacedKey getKey() {
        return Objects.requireNonNull(NamespacedKey.fromString(name().toLowerCase(Locale.ROOT)));
    }
}
