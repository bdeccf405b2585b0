package dev.cueline.simulation;

import com.destroystokyo.paper.event.entity.EntityRemoveFromWorldEvent;
import io.papermc.paper.threadedregions.scheduler.EntityScheduler;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.UUID;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.concurrent.atomic.AtomicLong;
import org.bukkit.Location;
import org.bukkit.Material;
import org.bukkit.World;
import org.bukkit.attribute.Attribute;
import org.bukkit.attribute.AttributeInstance;
import org.bukkit.entity.Entity;
import org.bukkit.entity.EntityType;
import org.bukkit.entity.LivingEntity;
import org.bukkit.entity.Pose;
import org.bukkit.event.entity.EntityDamageByEntityEvent;
import org.bukkit.event.entity.EntityDamageEvent;
import org.bukkit.event.entity.EntityDeathEvent;
import org.bukkit.event.entity.EntityRemoveEvent;
import org.bukkit.inventory.EntityEquipment;
import org.bukkit.inventory.EquipmentSlot;
import org.bukkit.inventory.ItemStack;
import org.bukkit.potion.PotionEffect;
import org.bukkit.util.Vector;
import org.jspecify.annotations.Nullable;

/** A living entity. Tests set its public fields. Plugins use the server's interfaces, which check the thread. */
@SuppressWarnings("NonAtomicVolatileUpdate") // Only its owner thread updates it.
public abstract class SimulatedEntity extends SimulatedSender implements LivingEntity {
    /** What an entity may be doing. */
    public enum Flag {
        AIRBORNE,
        BABY,
        CLIMBING,
        FLYING,
        GLIDING,
        IN_LAVA,
        IN_WATER,
        LEASHED,
        RIDDEN,
        SLEEPING,
        SNEAKING,
        SPRINTING,
        SWIMMING
    }

    public final String name;
    public final Set<Flag> flags = ConcurrentHashMap.newKeySet();
    public final Set<String> tags = ConcurrentHashMap.newKeySet();
    /** How often a plugin has read or changed it. */
    public final AtomicLong accesses = new AtomicLong();

    /** How often a plugin has asked whether its thread owns it. */
    public final AtomicLong ownerChecks = new AtomicLong();

    public volatile double x;
    public volatile double y = 64;
    public volatile double z;
    public volatile float yaw;
    public volatile double health = 20;
    /** Whether a plugin cancels its deaths, which gives it back its health. */
    public volatile boolean isDeathCancelled;

    public volatile int fireTicks;
    public volatile Pose pose = Pose.STANDING;
    public volatile Vector velocity = new Vector(0, 0, 0);
    public volatile ItemStack mainHand = new ItemStack(Material.AIR);
    public volatile ItemStack offHand = new ItemStack(Material.AIR);
    public volatile @Nullable EquipmentSlot usedHand;
    public volatile @Nullable Entity vehicle;
    public volatile @Nullable String customName;

    final SimulatedServer server;
    final EntityTasks tasks;
    volatile boolean isRemoved;
    volatile int deadTicks;
    private final UUID id;
    private final EntityType type;
    private final Map<Attribute, SimulatedAttribute> attributes;
    private final AtomicInteger transitTicks = new AtomicInteger();

    SimulatedEntity(SimulatedServer server, UUID id, String name, EntityType type, double x) {
        this.server = server;
        this.id = id;
        this.name = name;
        this.type = type;
        this.x = x;
        tasks = new EntityTasks(server, this);
        attributes = Map.of(
                Attribute.MAX_HEALTH,
                new SimulatedAttribute(server, 20),
                Attribute.MOVEMENT_SPEED,
                new SimulatedAttribute(server, 1),
                Attribute.JUMP_STRENGTH,
                new SimulatedAttribute(server, 1));
    }

    public SimulatedAttribute attribute(Attribute attribute) {
        return Objects.requireNonNull(attributes.get(attribute));
    }

    /** Writes it to disk, as an autosave does. */
    public void save() {
        attributes.values().forEach(SimulatedAttribute::save);
    }

    <T extends SimulatedEntity> T restoreInto(T fresh) {
        fresh.tags.addAll(tags);
        attributes.forEach((key, attribute) -> fresh.attribute(key).restoreFrom(attribute));
        return fresh;
    }

    /** On Folia, going to another region leaves it with no owner for {@code gapTicks}. */
    public void teleport(double toX, int gapTicks) {
        server.at(x, () -> {
            // Within a region Folia moves the entity and fires nothing.
            if (server.regions().at(toX) != region()) {
                server.asRemovalCode(this::leaveWorld);
                transitTicks.set(gapTicks + 1);
            }
            x = toX;
        });
    }

    private void leaveWorld() {
        if (server.mode != Mode.SPIGOT) {
            server.call(new EntityRemoveFromWorldEvent(this, server.world));
        }
    }

    /** Kills it with no hit, as a plugin does that sets its health to 0. */
    public void kill() {
        server.at(x, () -> changeHealth(0));
    }

    /** The health is already 0 while the event is called. */
    private void changeHealth(double newHealth) {
        boolean dies = health > 0 && newHealth <= 0;
        health = newHealth;
        if (dies) {
            server.call(new EntityDeathEvent(this));
            if (isDeathCancelled) {
                health = 20;
            }
        }
    }

    /** How many tasks its own scheduler has run. */
    public long tasksRun() {
        return tasks.runs();
    }

    /** Removes it as a plugin, a despawn or an unloading chunk does. */
    public void remove() {
        server.at(
                x,
                () -> server.asRemovalCode(() -> {
                    save();
                    server.call(new EntityRemoveEvent(this));
                    discard();
                }));
    }

    /** Removes it with no EntityRemoveEvent, as code does that bypasses Bukkit's API. */
    public void discard() {
        server.at(
                x,
                () -> server.asRemovalCode(() -> {
                    isRemoved = true;
                    leaveWorld();
                    server.world.entities.remove(this);
                    tasks.retire(true);
                }));
    }

    /** Has it take a melee hit, or damage with no attacker. */
    public void hit(double amount, @Nullable Entity attacker) {
        server.at(x, () -> damage(amount, attacker));
    }

    int region() {
        return server.regions().at(x);
    }

    public boolean isOwned() {
        return (transitTicks.get() == 0 && server.regions().isIn(region()))
                || server.regions().isIn(Regions.SHUTDOWN);
    }

    void travel() {
        transitTicks.updateAndGet(ticks -> Math.max(0, ticks - 1));
    }

    void runTasks() {
        tasks.run();
    }

    void tick() {
        deadTicks = health > 0 ? 0 : deadTicks + 1;
        if (deadTicks == 20 && !isRemoved) {
            finishDying();
        }
    }

    abstract void finishDying();

    final <T extends @Nullable Object> T owned(T answer) {
        accesses.incrementAndGet();
        if (!isOwned()) {
            server.check(false, "access to " + name);
        }
        return answer;
    }

    final boolean is(Flag flag) {
        return owned(flags.contains(flag));
    }

    final void note(String what) {
        server.note(owned(what) + " " + name);
    }

    @Override
    public UUID getUniqueId() {
        return id;
    }

    @Override
    public EntityType getType() {
        return type;
    }

    @Override
    public EntityScheduler getScheduler() {
        return server.onPaper(tasks);
    }

    @Override
    public String getName() {
        return owned(name);
    }

    @Override
    public Location getLocation() {
        return owned(new Location(server.world, x, y, z, yaw, 0));
    }

    @Override
    public @Nullable Location getLocation(@Nullable Location into) {
        owned(this);
        if (into != null) {
            into.setWorld(server.world);
            into.setX(x);
            into.setY(y);
            into.setZ(z);
        }
        return into;
    }

    @Override
    public World getWorld() {
        return owned(server.world);
    }

    @Override
    public double getX() {
        return coordinate(x);
    }

    @Override
    public double getY() {
        return coordinate(y);
    }

    @Override
    public double getZ() {
        return coordinate(z);
    }

    /** Checks the call without boxing its answer. */
    private double coordinate(double value) {
        server.onPaper(owned(this));
        return value;
    }

    @Override
    public double getHeight() {
        return owned(2.0);
    }

    @Override
    public double getEyeHeight() {
        return owned(1.6);
    }

    @Override
    public Pose getPose() {
        return owned(pose);
    }

    @Override
    public @Nullable String getCustomName() {
        owned(0);
        return customName;
    }

    @Override
    public Set<String> getScoreboardTags() {
        return owned(tags);
    }

    @Override
    public boolean isDead() {
        return owned(isRemoved || health <= 0);
    }

    @Override
    public boolean isValid() {
        return !isDead();
    }

    @Override
    public boolean isOnGround() {
        return !is(Flag.AIRBORNE);
    }

    @Override
    public boolean isInWater() {
        return is(Flag.IN_WATER);
    }

    @Override
    public boolean isInLava() {
        return server.onPaper(is(Flag.IN_LAVA));
    }

    @Override
    public boolean isInRain() {
        return server.onPaper(owned(server.world.isRaining));
    }

    @Override
    public boolean isEmpty() {
        return !is(Flag.RIDDEN);
    }

    @Override
    public boolean isClimbing() {
        return is(Flag.CLIMBING);
    }

    @Override
    public boolean isGliding() {
        return is(Flag.GLIDING);
    }

    @Override
    public boolean isLeashed() {
        return is(Flag.LEASHED);
    }

    @Override
    public boolean isSleeping() {
        return is(Flag.SLEEPING);
    }

    @Override
    public boolean isSwimming() {
        return is(Flag.SWIMMING);
    }

    @Override
    public @Nullable Entity getVehicle() {
        owned(0);
        return vehicle;
    }

    @Override
    public int getFireTicks() {
        return owned(fireTicks);
    }

    @Override
    public void setFireTicks(int ticks) {
        fireTicks = owned(ticks);
    }

    @Override
    public Vector getVelocity() {
        return owned(velocity);
    }

    @Override
    public void setVelocity(Vector velocity) {
        this.velocity = owned(velocity);
    }

    @Override
    public void setRotation(float yaw, float pitch) {
        this.yaw = owned(yaw);
    }

    @Override
    public double getHealth() {
        return owned(health);
    }

    @Override
    public void setHealth(double health) {
        server.check(health <= 20, "health above the maximum");
        changeHealth(owned(health));
    }

    @Override
    public AttributeInstance getAttribute(Attribute attribute) {
        return owned(attribute(attribute));
    }

    @Override
    public boolean hasActiveItem() {
        return server.onPaper(owned(usedHand != null));
    }

    @Override
    public EquipmentSlot getActiveItemHand() {
        return server.onPaper(owned(Objects.requireNonNullElse(usedHand, EquipmentSlot.HAND)));
    }

    @Override
    public @Nullable ItemStack getItemInUse() {
        return owned(usedHand == null) ? null : usedHand == EquipmentSlot.HAND ? mainHand : offHand;
    }

    @Override
    public EntityEquipment getEquipment() {
        return new EntityEquipment() {
            @Override
            public ItemStack getItemInMainHand() {
                return owned(mainHand);
            }

            @Override
            public ItemStack getItemInOffHand() {
                return owned(offHand);
            }
        };
    }

    @Override
    public void damage(double amount, @Nullable Entity source) {
        note("damage " + amount + (source == null ? "" : " by " + source.getName()) + " to");
        server.call(
                source == null
                        ? new EntityDamageEvent(this, EntityDamageEvent.DamageCause.CUSTOM)
                        : new EntityDamageByEntityEvent(source, this, EntityDamageEvent.DamageCause.ENTITY_ATTACK));
        changeHealth(Math.max(0, health - amount));
    }

    @Override
    public boolean addPotionEffect(PotionEffect effect) {
        note("effect " + effect.getType().getKey() + " " + effect.getAmplifier() + " for " + effect.getDuration()
                + " to");
        return true;
    }
}
