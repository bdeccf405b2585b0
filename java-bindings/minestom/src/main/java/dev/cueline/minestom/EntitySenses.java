package dev.cueline.minestom;

import dev.cueline.host.world.Bearing;
import dev.cueline.host.world.MinecraftIds;
import dev.cueline.host.world.Sense;
import net.minestom.server.coordinate.Pos;
import net.minestom.server.entity.Entity;
import net.minestom.server.entity.EntityCreature;
import net.minestom.server.entity.EntityPose;
import net.minestom.server.entity.LivingEntity;
import net.minestom.server.entity.Player;
import net.minestom.server.entity.PlayerHand;
import net.minestom.server.entity.attribute.Attribute;
import net.minestom.server.entity.metadata.AgeableMobMeta;
import net.minestom.server.entity.metadata.LivingEntityMeta;
import net.minestom.server.entity.metadata.animal.tameable.TameableAnimalMeta;
import net.minestom.server.entity.metadata.monster.zombie.ZombieMeta;
import net.minestom.server.instance.Chunk;
import net.minestom.server.instance.Instance;
import net.minestom.server.instance.block.Block;
import net.minestom.server.registry.RegistryTag;
import net.minestom.server.registry.TagKey;

/** Reads an entity's facts, on its owner thread. */
final class EntitySenses {
    private static final RegistryTag<Block> CLIMBABLE =
            Block.staticRegistry().getOrCreateTag(TagKey.ofHash("#minecraft:climbable"));

    private EntitySenses() {}

    /** Whether a sense never changes for an entity of this class. */
    static boolean isConstant(Entity entity, Sense sense) {
        return switch (sense) {
            case IS_PLAYER -> true;
            case IS_FLYING, ITEM_IN_USE_DURATION -> !(entity instanceof Player);
            case HEALTH,
                    MAX_HEALTH,
                    MAIN_HAND,
                    MAIN_HAND_ITEM,
                    OFF_HAND_ITEM,
                    MAIN_HAND_MODEL,
                    OFF_HAND_MODEL,
                    MAIN_HAND_MODEL_DATA,
                    OFF_HAND_MODEL_DATA,
                    OFF_HAND -> !(entity instanceof LivingEntity);
            case HAS_TARGET, TARGET_DISTANCE, TARGET_ANGLE -> !(entity instanceof EntityCreature);
            default -> false;
        };
    }

    static double number(Entity entity, Sense sense) {
        return switch (sense) {
            case PLAYER_DISTANCE -> {
                Instance instance = entity.getInstance();
                Pos at = entity.getPosition();
                yield instance == null
                        ? Sense.FAR_BLOCKS
                        : NearestPlayers.blocksFrom(instance, entity, at.x(), at.y(), at.z());
            }
            case MAIN_HAND_MODEL_DATA, OFF_HAND_MODEL_DATA, ITEM_IN_USE_DURATION ->
                entity instanceof LivingEntity living ? Hands.number(living, sense) : 0;
            case TARGET_DISTANCE, TARGET_ANGLE -> bearing(entity, sense);
            case HEALTH -> entity instanceof LivingEntity living ? living.getHealth() : 0;
            case MAX_HEALTH ->
                entity instanceof LivingEntity living ? living.getAttributeValue(Attribute.MAX_HEALTH) : 0;
            default -> flag(entity, sense) ? 1 : 0;
        };
    }

    private static double bearing(Entity entity, Sense sense) {
        Entity target = entity instanceof EntityCreature creature ? creature.getTarget() : null;
        if (target == null
                || target.isRemoved()
                || target.getInstance() != entity.getInstance()
                || (target instanceof LivingEntity living && living.isDead())) {
            return Bearing.withoutTarget(sense);
        }
        Pos from = entity.getPosition();
        Pos to = target.getPosition();
        return Bearing.sense(sense, to.x() - from.x(), to.y() - from.y(), to.z() - from.z(), from.yaw());
    }

    private static boolean flag(Entity entity, Sense sense) {
        return switch (sense) {
            case IS_PLAYER -> entity instanceof Player;
            case IS_ON_GROUND -> entity.isOnGround();
            case IS_SPRINTING -> entity.isSprinting();
            case IS_SNEAKING -> entity.isSneaking();
            case IS_SLEEPING -> entity.getPose() == EntityPose.SLEEPING;
            case IS_IN_WATER -> isInWater(entity);
            case IS_SWIMMING -> entity.getEntityMeta().isSwimming();
            case IS_GLIDING -> entity.getEntityMeta().isFlyingWithElytra();
            case IS_FLYING -> entity instanceof Player player && player.isFlying();
            case IS_CRAWLING -> entity.getPose() == EntityPose.SWIMMING && !isInWater(entity);
            case IS_ON_LADDER -> CLIMBABLE.contains(blockAtFeet(entity));
            case IS_RIDING -> entity.getVehicle() != null;
            case IS_BABY ->
                (entity.getEntityMeta() instanceof AgeableMobMeta ageable && ageable.isBaby())
                        || (entity.getEntityMeta() instanceof ZombieMeta zombie && zombie.isBaby());
            case IS_ON_FIRE -> entity.isOnFire();
            case IS_IN_LAVA -> blockAtFeet(entity).compare(Block.LAVA);
            case IS_IN_WATER_OR_RAIN -> isInWater(entity) || isRainingOn(entity);
            case IS_LEASHED -> entity.getLeashHolder() != null;
            case IS_TAMED -> entity.getEntityMeta() instanceof TameableAnimalMeta pet && pet.isTamed();
            case IS_SITTING -> entity.getEntityMeta() instanceof TameableAnimalMeta pet && pet.isSitting();
            case IS_USING_ITEM -> !usingHand(entity).isEmpty();
            case HAS_TARGET -> entity instanceof EntityCreature creature && creature.getTarget() != null;
            case HAS_RIDER -> entity.hasPassenger();
            default -> false;
        };
    }

    static String text(Entity entity, Sense sense) {
        if (sense == Sense.VEHICLE) {
            Entity vehicle = entity.getVehicle();
            return vehicle == null
                    ? ""
                    : MinecraftIds.vehicleKind(vehicle.getEntityType().key().value());
        }
        if (sense == Sense.USING_HAND) {
            return usingHand(entity);
        }
        return entity instanceof LivingEntity living ? Hands.text(living, sense) : "";
    }

    private static String usingHand(Entity entity) {
        if (entity.getEntityMeta() instanceof LivingEntityMeta living && living.isHandActive()) {
            return living.getActiveHand() == PlayerHand.OFF ? "off" : "main";
        }
        return "";
    }

    private static boolean isInWater(Entity entity) {
        Block block = blockAtFeet(entity);
        return block.compare(Block.WATER) || "true".equals(block.getProperty("waterlogged"));
    }

    private static boolean isRainingOn(Entity entity) {
        Instance instance = entity.getInstance();
        return instance != null && instance.getWeather().isRaining();
    }

    private static Block blockAtFeet(Entity entity) {
        Instance instance = entity.getInstance();
        Pos feet = entity.getPosition();
        Chunk chunk = instance == null ? null : instance.getChunkAt(feet);
        Block block = chunk == null ? null : instance.getBlock(feet, Block.Getter.Condition.TYPE);
        return block == null ? Block.AIR : block;
    }
}
