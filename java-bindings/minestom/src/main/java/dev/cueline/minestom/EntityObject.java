package dev.cueline.minestom;

import dev.cueline.host.world.Box;
import dev.cueline.host.world.Offset;
import dev.cueline.host.world.Position;
import dev.cueline.host.world.PositionConsumer;
import dev.cueline.host.world.Sense;
import dev.cueline.host.world.WorldObject;
import java.util.List;
import java.util.Objects;
import java.util.UUID;
import net.kyori.adventure.key.Key;
import net.kyori.adventure.nbt.BinaryTag;
import net.kyori.adventure.nbt.ByteArrayBinaryTag;
import net.kyori.adventure.text.Component;
import net.kyori.adventure.text.serializer.legacy.LegacyComponentSerializer;
import net.kyori.adventure.text.serializer.plain.PlainTextComponentSerializer;
import net.kyori.adventure.title.Title;
import net.kyori.adventure.util.Ticks;
import net.minestom.server.MinecraftServer;
import net.minestom.server.ServerFlag;
import net.minestom.server.collision.BoundingBox;
import net.minestom.server.component.DataComponents;
import net.minestom.server.coordinate.Pos;
import net.minestom.server.coordinate.Vec;
import net.minestom.server.entity.Entity;
import net.minestom.server.entity.EntityCreature;
import net.minestom.server.entity.LivingEntity;
import net.minestom.server.entity.Player;
import net.minestom.server.entity.attribute.Attribute;
import net.minestom.server.entity.attribute.AttributeInstance;
import net.minestom.server.entity.attribute.AttributeModifier;
import net.minestom.server.entity.attribute.AttributeOperation;
import net.minestom.server.entity.damage.Damage;
import net.minestom.server.entity.damage.DamageType;
import net.minestom.server.instance.Instance;
import net.minestom.server.potion.Potion;
import net.minestom.server.potion.PotionEffect;
import net.minestom.server.registry.RegistryKey;
import net.minestom.server.tag.Tag;
import org.jspecify.annotations.Nullable;

/** An entity. */
final class EntityObject extends MinestomObject {
    private static final Key LIMIT_MODIFIER = Key.key("cueline", "limit");
    /** Servers keep this name in their own storage, so it never changes. */
    static final Tag<BinaryTag> STORED = Tag.NBT("cueline:state");

    static final Tag<List<String>> TAGS = Tag.String("Tags").list();

    static final Tag<BinaryTag> LINEAGE = Tag.NBT("cueline:lineage");

    final Entity entity;

    EntityObject(Entity entity) {
        this.entity = entity;
    }

    /** A UUID is unique only within an instance. */
    @Override
    public Object key() {
        return entity;
    }

    @Override
    public UUID uuid() {
        return entity.getUuid();
    }

    @Override
    public boolean isOwned() {
        return entity.acquirable().isOwned();
    }

    /** Minestom lends an entity to another thread at once, so a keyframe reaches it in the same tick. */
    @Override
    public void runOnOwner(Runnable task) {
        if (entity.acquirable().assignedThread() == null) {
            entity.scheduleNextTick(_ -> task.run());
        } else {
            entity.acquirable().sync(_ -> task.run());
        }
    }

    @Override
    public Position position() {
        Pos at = entity.getPosition();
        Object world = Objects.requireNonNullElse(entity.getInstance(), NOWHERE);
        return new Position(world, at.x(), at.y(), at.z(), at.yaw(), at.pitch());
    }

    @Override
    public void readPosition(PositionConsumer consumer) {
        Pos at = entity.getPosition();
        consumer.accept(Objects.requireNonNullElse(entity.getInstance(), NOWHERE), at.x(), at.y(), at.z());
    }

    @Override
    public boolean isConstant(Sense sense) {
        return EntitySenses.isConstant(entity, sense);
    }

    /** A player's death is announced before the player is marked dead. */
    @Override
    public boolean looksDead() {
        return entity instanceof LivingEntity living && (living.isDead() || living.getHealth() <= 0);
    }

    @Override
    public Presence presence() {
        if (entity.isRemoved() || isUnregistered(entity.getInstance())) {
            return Presence.GONE;
        }
        return entity instanceof LivingEntity living && living.isDead() ? Presence.DEAD : Presence.ALIVE;
    }

    @Override
    public byte @Nullable [] stored() {
        return entity.getTag(STORED) instanceof ByteArrayBinaryTag bytes ? bytes.value() : null;
    }

    @Override
    public void store(byte @Nullable [] bytes) {
        entity.setTag(STORED, bytes == null ? null : ByteArrayBinaryTag.byteArrayBinaryTag(bytes));
    }

    /** Tags are safe on any thread. */
    @Override
    public boolean mayStore() {
        return true;
    }

    @Override
    public boolean announcesLeaving() {
        return true;
    }

    @Override
    public boolean isPlayer() {
        return entity instanceof Player;
    }

    @Override
    public String type() {
        return entity.getEntityType().key().value();
    }

    @Override
    public String name() {
        if (entity instanceof Player player) {
            return player.getUsername();
        }
        Component custom = entity.get(DataComponents.CUSTOM_NAME);
        return custom == null
                ? type()
                : PlainTextComponentSerializer.plainText().serialize(custom);
    }

    @Override
    public boolean hasTag(String tag) {
        List<String> tags = entity.getTag(TAGS);
        return tags != null && tags.contains(tag);
    }

    @Override
    public double height() {
        return entity.getBoundingBox().height();
    }

    @Override
    public float scale() {
        return entity instanceof LivingEntity living ? (float) living.getAttributeValue(Attribute.SCALE) : 1;
    }

    @Override
    public Box box() {
        Pos at = entity.getPosition();
        BoundingBox box = entity.getBoundingBox();
        return new Box(
                at.x() + box.minX(),
                at.y() + box.minY(),
                at.z() + box.minZ(),
                at.x() + box.maxX(),
                at.y() + box.maxY(),
                at.z() + box.maxZ());
    }

    @Override
    public double eyeHeight() {
        return entity.getEyeHeight();
    }

    @Override
    public Position eyes() {
        return position().raised(eyeHeight()).withYaw(entity.getHeadRotation());
    }

    @Override
    public double number(Sense sense) {
        return EntitySenses.number(entity, sense);
    }

    @Override
    public String text(Sense sense) {
        return EntitySenses.text(entity, sense);
    }

    /** Minestom has no immunity after a hit, so there is none to ignore. */
    @Override
    public void damage(double amount, String type, boolean ignoresImmunity, WorldObject source) {
        if (!(entity instanceof LivingEntity living)) {
            return;
        }
        Entity attacker = source instanceof EntityObject other && other.entity != entity ? other.entity : null;
        if (type.isEmpty() && attacker != null) {
            living.damage(Damage.fromEntity(attacker, (float) amount));
            return;
        }
        RegistryKey<DamageType> key = type.isEmpty()
                ? DamageType.GENERIC
                : lookUp(id -> MinecraftServer.getDamageTypeRegistry().getKey(id), "damage type", type);
        living.damage(new Damage(key, attacker, attacker, null, (float) amount));
    }

    @Override
    public void heal(double amount) {
        if (entity instanceof LivingEntity living && !living.isDead()) {
            living.setHealth((float) Math.min(living.getHealth() + amount, number(Sense.MAX_HEALTH)));
        }
    }

    @Override
    public double knockbackResistance() {
        if (entity instanceof Player player && player.getGameMode().invulnerable()) {
            return 1;
        }
        return entity instanceof LivingEntity living ? living.getAttributeValue(Attribute.KNOCKBACK_RESISTANCE) : 0;
    }

    @Override
    public void push(Offset velocity) {
        entity.setVelocity(entity.getVelocity().add(perSecond(velocity)));
    }

    @Override
    public void ignite(int ticks) {
        if (entity instanceof LivingEntity living) {
            living.setFireTicks(Math.max(ticks, living.getFireTicks()));
        }
    }

    @Override
    public void addEffect(String type, int level, int ticks, boolean isAmbient, boolean hasParticles, boolean hasIcon) {
        int flags = (isAmbient ? Potion.AMBIENT_FLAG : 0)
                | (hasParticles ? Potion.PARTICLES_FLAG : 0)
                | (hasIcon ? Potion.ICON_FLAG : 0);
        entity.addEffect(new Potion(lookUp(PotionEffect::fromKey, "potion effect", type), level - 1, ticks, flags));
    }

    @Override
    public Object audience() {
        return entity;
    }

    @Override
    public void sendMessage(String text) {
        if (entity instanceof Player player) {
            player.sendMessage(coloured(text));
        }
    }

    @Override
    public void sendTitle(String title, String subtitle, int fadeInTicks, int stayTicks, int fadeOutTicks) {
        if (entity instanceof Player player) {
            Title.Times times = Title.Times.times(
                    Ticks.duration(fadeInTicks), Ticks.duration(stayTicks), Ticks.duration(fadeOutTicks));
            player.showTitle(Title.title(coloured(title), coloured(subtitle), times));
        }
    }

    @Override
    public void sendActionBar(String text) {
        if (entity instanceof Player player) {
            player.sendActionBar(coloured(text));
        }
    }

    /** Velocity leaves collisions to the server, and gravity too unless the clip moves up or down. */
    @Override
    public void move(Offset offset, float yawDegrees) {
        if (offset.length() > 0) {
            Vec velocity = perSecond(offset);
            entity.setVelocity(
                    offset.y() == 0 ? velocity.withY(entity.getVelocity().y()) : velocity);
        }
        if (yawDegrees != 0 && !isPlayer()) {
            entity.setView(
                    entity.getPosition().yaw() + yawDegrees,
                    entity.getPosition().pitch());
        }
    }

    @Override
    public void limit(double speedFactor, boolean mayJump) {
        if (entity instanceof LivingEntity living) {
            scale(living.getAttribute(Attribute.MOVEMENT_SPEED), speedFactor);
            scale(living.getAttribute(Attribute.JUMP_STRENGTH), mayJump ? 1 : 0);
        }
    }

    /** From any thread. */
    void liftLimits() {
        if (entity instanceof LivingEntity) {
            runOnOwner(() -> limit(1, true));
        }
    }

    private static void scale(AttributeInstance attribute, double factor) {
        attribute.removeModifier(LIMIT_MODIFIER);
        if (factor != 1) {
            attribute.addModifier(
                    new AttributeModifier(LIMIT_MODIFIER, factor - 1, AttributeOperation.ADD_MULTIPLIED_TOTAL));
        }
    }

    private static Vec perSecond(Offset perTick) {
        return new Vec(perTick.x(), perTick.y(), perTick.z()).mul(ServerFlag.SERVER_TICKS_PER_SECOND);
    }

    private static Component coloured(String text) {
        return LegacyComponentSerializer.legacySection().deserialize(text);
    }

    @Override
    public @Nullable WorldObject target() {
        Entity target = entity instanceof EntityCreature creature ? creature.getTarget() : null;
        return target == null ? null : new EntityObject(target);
    }

    @Override
    public @Nullable WorldObject lastAttacker() {
        Damage hit = entity instanceof LivingEntity living ? living.getLastDamageSource() : null;
        Entity attacker = hit == null ? null : hit.getAttacker();
        return attacker == null || attacker == entity ? null : new EntityObject(attacker);
    }

    /** A player's client decides where it looks, unless it is teleported. */
    @Override
    public void face(float yawDegrees, float pitchDegrees) {
        if (isPlayer()) {
            var _ = entity.teleport(entity.getPosition().withView(yawDegrees, pitchDegrees));
        } else {
            entity.setView(yawDegrees, pitchDegrees);
        }
    }

    @Override
    public void teleport(Position destination) {
        if (destination.world() instanceof Instance instance && instance.isRegistered()) {
            Pos to = posOf(destination);
            var _ = instance.equals(entity.getInstance()) ? entity.teleport(to) : entity.setInstance(instance, to);
        }
    }

    @Override
    public byte @Nullable [] lineage() {
        return entity.getTag(LINEAGE) instanceof ByteArrayBinaryTag bytes ? bytes.value() : null;
    }

    @Override
    public void setLineage(byte[] bytes) {
        entity.setTag(LINEAGE, ByteArrayBinaryTag.byteArrayBinaryTag(bytes));
    }
}
