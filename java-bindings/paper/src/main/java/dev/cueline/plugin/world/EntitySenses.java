package dev.cueline.plugin.world;

import dev.cueline.host.world.Bearing;
import dev.cueline.host.world.MinecraftIds;
import dev.cueline.host.world.Sense;
import java.util.Locale;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import org.bukkit.Material;
import org.bukkit.attribute.Attribute;
import org.bukkit.attribute.AttributeInstance;
import org.bukkit.entity.Ageable;
import org.bukkit.entity.Entity;
import org.bukkit.entity.LivingEntity;
import org.bukkit.entity.Mob;
import org.bukkit.entity.Player;
import org.bukkit.entity.Pose;
import org.bukkit.entity.Sittable;
import org.bukkit.entity.Tameable;
import org.bukkit.inventory.EntityEquipment;
import org.bukkit.inventory.ItemStack;
import org.bukkit.inventory.meta.CrossbowMeta;

/** Reads an entity's facts, on its owner thread. */
final class EntitySenses {
    // Both are filled as types are met, so that a poll makes no string.
    private static final Map<Enum<?>, String> IDS = new ConcurrentHashMap<>();
    private static final Map<Material, String> ITEM_KINDS = new ConcurrentHashMap<>();

    private EntitySenses() {}

    /** Whether the entity is of a kind for which the methods below always give the same answer. */
    static boolean isConstant(Entity entity, Sense sense) {
        return switch (sense) {
            case IS_PLAYER -> true;
            case IS_SPRINTING, IS_FLYING -> !(entity instanceof Player);
            case IS_BABY -> !(entity instanceof Ageable);
            case IS_TAMED -> !(entity instanceof Tameable);
            case IS_SITTING -> !(entity instanceof Sittable);
            case HAS_TARGET, TARGET_DISTANCE, TARGET_ANGLE -> !(entity instanceof Mob);
            case HEALTH,
                    MAX_HEALTH,
                    IS_SLEEPING,
                    IS_SWIMMING,
                    IS_GLIDING,
                    IS_ON_LADDER,
                    IS_LEASHED,
                    IS_USING_ITEM,
                    USING_HAND,
                    MAIN_HAND,
                    MAIN_HAND_ITEM,
                    OFF_HAND_ITEM,
                    MAIN_HAND_MODEL,
                    OFF_HAND_MODEL,
                    MAIN_HAND_MODEL_DATA,
                    OFF_HAND_MODEL_DATA,
                    ITEM_IN_USE_DURATION,
                    OFF_HAND -> !(entity instanceof LivingEntity);
            default -> false;
        };
    }

    static double number(Platform platform, Entity entity, Sense sense) {
        return switch (sense) {
            case TARGET_DISTANCE, TARGET_ANGLE -> bearing(platform, entity, sense);
            case HEALTH -> entity instanceof LivingEntity living ? living.getHealth() : 0;
            case MAX_HEALTH -> {
                AttributeInstance health =
                        entity instanceof LivingEntity living ? living.getAttribute(Attribute.MAX_HEALTH) : null;
                yield health == null ? 0 : health.getValue();
            }
            default -> flag(platform, entity, sense) ? 1 : 0;
        };
    }

    /** A target in another of Folia's regions cannot be read, and is far away. */
    private static double bearing(Platform platform, Entity entity, Sense sense) {
        if (entity instanceof Mob mob) {
            LivingEntity target = mob.getTarget();
            if (target != null
                    && platform.owns(target)
                    && !target.isDead()
                    && target.getWorld().equals(mob.getWorld())) {
                return platform.bearing(sense, mob, target);
            }
        }
        return Bearing.withoutTarget(sense);
    }

    private static boolean flag(Platform platform, Entity entity, Sense sense) {
        return switch (sense) {
            case IS_PLAYER -> entity instanceof Player;
            case IS_ON_GROUND -> entity.isOnGround();
            case IS_SPRINTING -> entity instanceof Player player && player.isSprinting();
            case IS_SNEAKING ->
                entity instanceof Player player ? player.isSneaking() : entity.getPose() == Pose.SNEAKING;
            case IS_SLEEPING -> entity instanceof LivingEntity living && living.isSleeping();
            case IS_IN_WATER -> entity.isInWater();
            case IS_SWIMMING -> entity instanceof LivingEntity living && living.isSwimming();
            case IS_GLIDING -> entity instanceof LivingEntity living && living.isGliding();
            case IS_FLYING -> entity instanceof Player player && player.isFlying();
            case IS_CRAWLING -> entity.getPose() == Pose.SWIMMING && !entity.isInWater();
            case IS_ON_LADDER -> entity instanceof LivingEntity living && living.isClimbing();
            case IS_RIDING -> entity.getVehicle() != null;
            case IS_BABY -> entity instanceof Ageable ageable && !ageable.isAdult();
            case IS_ON_FIRE -> entity.getFireTicks() > 0;
            case IS_IN_LAVA -> platform.isInLava(entity);
            case IS_IN_WATER_OR_RAIN -> entity.isInWater() || platform.isInRain(entity);
            case IS_LEASHED -> entity instanceof LivingEntity living && living.isLeashed();
            case IS_TAMED -> entity instanceof Tameable tameable && tameable.isTamed();
            case IS_SITTING -> entity instanceof Sittable sittable && sittable.isSitting();
            case IS_USING_ITEM -> !text(platform, entity, Sense.USING_HAND).isEmpty();
            case HAS_TARGET -> entity instanceof Mob mob && mob.getTarget() != null;
            case HAS_RIDER -> !entity.isEmpty();
            default -> false;
        };
    }

    static String text(Platform platform, Entity entity, Sense sense) {
        if (sense == Sense.VEHICLE) {
            Entity vehicle = entity.getVehicle();
            return vehicle == null ? "" : MinecraftIds.vehicleKind(idOf(vehicle.getType()));
        }
        if (!(entity instanceof LivingEntity living)) {
            return "";
        }
        if (sense == Sense.USING_HAND) {
            return platform.usingHand(living);
        }
        EntityEquipment equipment = living.getEquipment();
        if (equipment == null) {
            return "";
        }
        // A mob's stack is a copy. Paper's equipment event would spare it, but can come a tick after the change.
        boolean isMainHand = sense == Sense.MAIN_HAND || sense == Sense.MAIN_HAND_ITEM;
        ItemStack item = isMainHand ? equipment.getItemInMainHand() : equipment.getItemInOffHand();
        return sense == Sense.MAIN_HAND || sense == Sense.OFF_HAND
                ? kindOf(item)
                : MinecraftIds.heldItem(idOf(item.getType()));
    }

    private static String kindOf(ItemStack item) {
        Material type = item.getType();
        if (type == Material.CROSSBOW
                && item.getItemMeta() instanceof CrossbowMeta crossbow
                && crossbow.hasChargedProjectiles()) {
            return MinecraftIds.itemKind(idOf(type), false, () -> true);
        }
        return ITEM_KINDS.computeIfAbsent(type, it -> MinecraftIds.itemKind(idOf(it), it.isEdible(), () -> false));
    }

    /** The constants are named after their ids, and unlike keys their names exist for unknown and legacy types. */
    static String idOf(Enum<?> type) {
        return IDS.computeIfAbsent(type, it -> it.name().toLowerCase(Locale.ROOT));
    }
}
