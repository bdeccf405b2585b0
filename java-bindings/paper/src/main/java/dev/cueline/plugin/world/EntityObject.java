package dev.cueline.plugin.world;

import dev.cueline.host.world.Box;
import dev.cueline.host.world.Offset;
import dev.cueline.host.world.Position;
import dev.cueline.host.world.PositionConsumer;
import dev.cueline.host.world.Sense;
import dev.cueline.host.world.WorldObject;
import java.util.Locale;
import java.util.UUID;
import net.md_5.bungee.api.ChatMessageType;
import net.md_5.bungee.api.chat.TextComponent;
import org.bukkit.Location;
import org.bukkit.Registry;
import org.bukkit.attribute.Attribute;
import org.bukkit.attribute.AttributeInstance;
import org.bukkit.entity.Entity;
import org.bukkit.entity.EntityType;
import org.bukkit.entity.LivingEntity;
import org.bukkit.entity.Mob;
import org.bukkit.entity.Player;
import org.bukkit.entity.Projectile;
import org.bukkit.event.entity.EntityDamageByEntityEvent;
import org.bukkit.event.entity.EntityDamageEvent;
import org.bukkit.potion.PotionEffect;
import org.bukkit.potion.PotionEffectType;
import org.bukkit.util.BoundingBox;
import org.bukkit.util.Vector;
import org.jspecify.annotations.Nullable;

/** An entity. */
public final class EntityObject extends BukkitObject {
    private final Entity entity;
    private final Object key;
    private @Nullable Hands hands;

    public EntityObject(Platform platform, Entity entity) {
        super(platform);
        this.entity = entity;
        this.key = EntityKey.of(entity);
    }

    /** The entity type without its namespace. Any thread may ask. */
    public static String typeOf(Entity entity) {
        return EntitySenses.idOf(entity.getType());
    }

    @Override
    public Object key() {
        return key;
    }

    @Override
    public UUID uuid() {
        return entity.getUniqueId();
    }

    @Override
    public Entity entity() {
        return entity;
    }

    @Override
    public boolean isOwned() {
        return platform.owns(entity);
    }

    @Override
    public void runOnOwner(Runnable task) {
        platform.runFor(entity, task);
    }

    @Override
    public Position position() {
        Location location = entity.getLocation();
        float yaw = entity instanceof Mob mob ? platform.bodyYaw(mob) : location.getYaw();
        return Platform.positionOf(location).withYaw(yaw);
    }

    @Override
    public Position eyes() {
        return Platform.positionOf(entity.getLocation()).raised(eyeHeight());
    }

    @Override
    public Location location() {
        return entity.getLocation();
    }

    @Override
    public void readPosition(PositionConsumer consumer) {
        platform.readPosition(entity, consumer);
    }

    @Override
    public boolean isConstant(Sense sense) {
        return EntitySenses.isConstant(entity, sense);
    }

    /** The dragon survives its death event with 1 health, and loses that later with no event. */
    @Override
    public boolean announcesLeaving() {
        return entity.getType() != EntityType.ENDER_DRAGON;
    }

    @Override
    public boolean isPlayer() {
        return entity instanceof Player;
    }

    @Override
    public String type() {
        return typeOf(entity);
    }

    @Override
    public boolean hasTag(String tag) {
        return entity.getScoreboardTags().contains(tag);
    }

    @Override
    public byte @Nullable [] stored() {
        return platform.storedBytes.read(entity);
    }

    @Override
    public void store(byte @Nullable [] bytes) {
        platform.storedBytes.write(entity, bytes);
    }

    @Override
    public double height() {
        return entity.getHeight();
    }

    @Override
    public float scale() {
        AttributeInstance scale = entity instanceof LivingEntity living ? living.getAttribute(Attribute.SCALE) : null;
        return scale == null ? 1 : (float) scale.getValue();
    }

    @Override
    public Box box() {
        BoundingBox box = entity.getBoundingBox();
        return new Box(box.getMinX(), box.getMinY(), box.getMinZ(), box.getMaxX(), box.getMaxY(), box.getMaxZ());
    }

    @Override
    public WorldObject lastPlace() {
        return new PositionObject(platform, position(), scale());
    }

    @Override
    public double eyeHeight() {
        return entity instanceof LivingEntity living ? living.getEyeHeight() : 0;
    }

    /** The server calls both the dying and the removed dead, and only health tells them apart. */
    @Override
    public Presence presence() {
        // Players that another plugin fakes are never online, but are valid.
        if (entity instanceof Player player && !player.isOnline() && !player.isValid()) {
            return Presence.GONE;
        }
        if (platform.unloadedWorlds.containsWorldOf(entity)) {
            return Presence.GONE;
        }
        if (!entity.isDead()) {
            return Presence.ALIVE;
        }
        boolean hasDied = entity instanceof LivingEntity living && living.getHealth() <= 0;
        if (isPlayer()) {
            // An online player is out of the world during the End's credits, and comes back.
            return !isOnlinePlayer() ? Presence.GONE : hasDied ? Presence.DEAD : Presence.ALIVE;
        }
        return hasDied ? Presence.DEAD : Presence.GONE;
    }

    @SuppressWarnings(
            "ReferenceEquality") // The object of an earlier visit equals the present one, and calls itself online.
    private boolean isOnlinePlayer() {
        return platform.server.getPlayer(uuid()) == entity;
    }

    /** A UUID in a command means the entity of the first world that has one, so a twin is picked out by its place. */
    @Override
    public void runCommandAsSelf(String command) {
        if (!platform.hasTwinInEarlierWorld(entity)) {
            super.runCommandAsSelf(command);
            return;
        }
        Position at = position();
        long high = uuid().getMostSignificantBits();
        long low = uuid().getLeastSignificantBits();
        runCommand(String.format(
                Locale.ROOT,
                "minecraft:execute in %s as @e[x=%.3f,y=%.3f,z=%.3f,distance=..1,nbt={UUID:[I;%d,%d,%d,%d]}] at @s run %s",
                worldName(),
                at.x(),
                at.y(),
                at.z(),
                (int) (high >> 32),
                (int) high,
                (int) (low >> 32),
                (int) low,
                command));
    }

    @Override
    public String name() {
        String custom = isPlayer() ? null : entity.getCustomName();
        return custom == null ? entity.getName() : custom.replaceAll("§.", "");
    }

    @Override
    public double number(Sense sense) {
        if (Hands.answers(sense) && entity instanceof LivingEntity living) {
            return hands(living).number(sense);
        }
        return sense == Sense.PLAYER_DISTANCE ? super.number(sense) : EntitySenses.number(platform, entity, sense);
    }

    @Override
    public String text(Sense sense) {
        return Hands.answers(sense) && entity instanceof LivingEntity living
                ? hands(living).text(sense)
                : EntitySenses.text(platform, entity, sense);
    }

    private Hands hands(LivingEntity living) {
        if (hands == null) {
            hands = new Hands(platform, living);
        }
        return hands;
    }

    @Override
    public void damage(double amount, String type, boolean ignoresImmunity, WorldObject source) {
        if (entity instanceof LivingEntity living) {
            Entity damager = source instanceof EntityObject other
                            && !other.key.equals(key)
                            && other.isOwned()
                            && other.presence() == Presence.ALIVE
                    ? other.entity
                    : null;
            Combat.damage(living, amount, type, ignoresImmunity, damager);
        }
    }

    @Override
    public void heal(double amount) {
        if (entity instanceof LivingEntity living) {
            Combat.heal(platform.server.getPluginManager(), living, amount);
        }
    }

    @Override
    public double knockbackResistance() {
        return entity instanceof LivingEntity living ? Combat.knockbackResistance(living) : 0;
    }

    @Override
    public void push(Offset velocity) {
        Vector old = entity.getVelocity();
        entity.setVelocity(new Vector(old.getX() + velocity.x(), old.getY() + velocity.y(), old.getZ() + velocity.z()));
    }

    @Override
    public void ignite(int ticks) {
        entity.setFireTicks(Math.max(ticks, entity.getFireTicks()));
    }

    @Override
    public void addEffect(String type, int level, int ticks, boolean isAmbient, boolean hasParticles, boolean hasIcon) {
        PotionEffectType effect = lookUp(Registry.EFFECT, "potion effect", type);
        if (entity instanceof LivingEntity living) {
            living.addPotionEffect(new PotionEffect(effect, ticks, level - 1, isAmbient, hasParticles, hasIcon));
        }
    }

    @Override
    public Object audience() {
        return entity;
    }

    @Override
    public void sendMessage(String text) {
        entity.sendMessage(text);
    }

    @Override
    public void sendTitle(String title, String subtitle, int fadeInTicks, int stayTicks, int fadeOutTicks) {
        if (entity instanceof Player player) {
            player.sendTitle(title, subtitle, fadeInTicks, stayTicks, fadeOutTicks);
        }
    }

    @Override
    public void sendActionBar(String text) {
        if (entity instanceof Player player) {
            player.spigot().sendMessage(ChatMessageType.ACTION_BAR, TextComponent.fromLegacyText(text));
        }
    }

    /** Velocity leaves collisions to the game, and gravity too unless the clip moves up or down. */
    @Override
    public void move(Offset offset, float yawDegrees) {
        if (offset.length() > 0 && entity instanceof Mob mob && !mob.hasAI() && mob.getVehicle() == null) {
            // A mob without AI has no physics, and ignores its velocity. A teleport would dismount a rider.
            platform.shift(
                    entity,
                    Platform.locationOf(
                            Platform.positionOf(entity.getLocation()).plus(offset)));
        } else if (offset.length() > 0) {
            entity.setVelocity(new Vector(
                    offset.x(), offset.y() == 0 ? entity.getVelocity().getY() : offset.y(), offset.z()));
        }
        if (yawDegrees != 0 && !isPlayer()) {
            Position position = position();
            platform.turn(entity, position.yaw() + yawDegrees, position.pitch());
        }
    }

    @Override
    public void limit(double speedFactor, boolean mayJump) {
        LimitModifiers.apply(platform, entity, speedFactor, mayJump);
    }

    @Override
    public @Nullable WorldObject target() {
        LivingEntity target = entity instanceof Mob mob ? mob.getTarget() : null;
        return target == null ? null : new EntityObject(platform, target);
    }

    @Override
    public @Nullable WorldObject lastAttacker() {
        EntityDamageEvent hit = entity.getLastDamageCause();
        return hit == null ? null : attackerIn(platform, hit);
    }

    /** The shooter of a projectile, or else the damager, unless that is the victim. */
    public static @Nullable WorldObject attackerIn(Platform platform, EntityDamageEvent event) {
        Entity attacker = event instanceof EntityDamageByEntityEvent hit ? hit.getDamager() : null;
        if (attacker instanceof Projectile projectile) {
            attacker = platform.owns(projectile) && projectile.getShooter() instanceof Entity shooter ? shooter : null;
        }
        return attacker == null || attacker.equals(event.getEntity()) ? null : new EntityObject(platform, attacker);
    }

    /** Spigot refuses to set a player's rotation, so a player is turned by a teleport. */
    @Override
    public void face(float yawDegrees, float pitchDegrees) {
        if (isPlayer()) {
            Position at = position();
            teleport(new Position(at.world(), at.x(), at.y(), at.z(), yawDegrees, pitchDegrees));
        } else {
            platform.turn(entity, yawDegrees, pitchDegrees);
        }
    }

    @Override
    public void teleport(Position destination) {
        platform.teleport(entity, Platform.locationOf(destination));
    }

    @Override
    public byte @Nullable [] lineage() {
        return platform.storedBytes.readLineage(entity);
    }

    @Override
    public void setLineage(byte[] bytes) {
        platform.storedBytes.writeLineage(entity, bytes);
    }
}
