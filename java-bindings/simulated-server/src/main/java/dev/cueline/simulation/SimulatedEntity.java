package dev.cueline.simulation;

import com.destroystokyo.paper.event.entity.EntityRemoveFromWorldEvent;
import io.papermc.paper.threadedregions.scheduler.EntityScheduler;
import java.util.Objects;
import java.util.Set;
import java.util.UUID;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.concurrent.atomic.AtomicLong;
import org.bukkit.Location;
import org.bukkit.World;
import org.bukkit.entity.Entity;
import org.bukkit.entity.EntityType;
import org.bukkit.entity.Pose;
import org.bukkit.event.entity.EntityDamageEvent;
import org.bukkit.event.entity.EntityRemoveEvent;
import org.bukkit.persistence.PersistentDataContainer;
import org.bukkit.util.BoundingBox;
import org.bukkit.util.Vector;
import org.jspecify.annotations.Nullable;

/** An entity. Tests set its public fields. Plugins use the server's interfaces, which check the thread. */
public abstract class SimulatedEntity extends SimulatedSender implements Entity {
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

    static final double HEIGHT_BLOCKS = 2;
    static final double HALF_WIDTH_BLOCKS = 0.3;

    public final String name;
    public final Set<Flag> flags = ConcurrentHashMap.newKeySet();
    public final Set<String> tags = ConcurrentHashMap.newKeySet();
    public final SimulatedData data = new SimulatedData();
    /** How often a plugin has read or changed it. */
    public final AtomicLong accesses = new AtomicLong();

    /** How often a plugin has asked whether its thread owns it. */
    public final AtomicLong ownerChecks = new AtomicLong();

    public volatile double x;
    public volatile double y = 64;
    public volatile double z;
    public volatile float yaw;
    public volatile boolean isPersistent = true;
    public volatile boolean hasGravity = true;
    public volatile int fireTicks;
    public volatile Pose pose = Pose.STANDING;
    public volatile Vector velocity = new Vector(0, 0, 0);
    public volatile @Nullable Entity vehicle;
    public volatile @Nullable String customName;

    final SimulatedServer server;
    final EntityTasks tasks;
    volatile SimulatedWorld world;
    volatile boolean isRemoved;
    volatile @Nullable EntityDamageEvent lastDamage;
    private final UUID id;
    private final EntityType type;
    private final AtomicInteger transitTicks = new AtomicInteger();

    SimulatedEntity(SimulatedWorld world, UUID id, String name, EntityType type, double x) {
        this.server = world.server;
        this.world = world;
        this.id = id;
        this.name = name;
        this.type = type;
        this.x = x;
        tasks = new EntityTasks(server, this);
    }

    /** Writes it to disk, as an autosave does. */
    public void save() {
        data.save();
    }

    /** On Folia, going to another region leaves it with no owner for {@code gapTicks}. */
    public void teleport(double toX, int gapTicks) {
        teleport(world, toX, gapTicks);
    }

    /** Within a region the server moves the entity. Otherwise it removes it, with no EntityRemoveEvent, and adds it again. */
    public void teleport(SimulatedWorld toWorld, double toX, int gapTicks) {
        server.at(x, () -> {
            if (!toWorld.equals(world) || server.regions().at(toX) != region()) {
                server.asRemovalCode(this::leaveWorld);
                replaceByCopy();
                transitTicks.set(server.mode == Mode.FOLIA ? gapTicks + 1 : 0);
            }
            if (!toWorld.equals(world)) {
                world.entities.remove(this);
                toWorld.entities.add(this);
                world = toWorld;
            }
            x = toX;
        });
    }

    /** The object that plugins hold now stands for a copy, which has only what would be saved. */
    void replaceByCopy() {}

    final void leaveWorld() {
        if (server.mode != Mode.SPIGOT) {
            server.call(new EntityRemoveFromWorldEvent(this, world));
        }
    }

    /** How many tasks its own scheduler has run. */
    public long tasksRun() {
        return tasks.runs();
    }

    /** Removes it as a plugin does. */
    @Override
    public void remove() {
        if (!server.misbehaviours.contains(Misbehaviour.IGNORES_REMOVE)) {
            remove(EntityRemoveEvent.Cause.PLUGIN);
        }
    }

    public void remove(EntityRemoveEvent.Cause cause) {
        server.at(
                x,
                () -> server.asRemovalCode(() -> {
                    save();
                    server.call(new EntityRemoveEvent(this, cause));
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
                    world.entities.remove(this);
                    tasks.retire(true);
                }));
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

    void tick() {}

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
    public PersistentDataContainer getPersistentDataContainer() {
        return owned(data);
    }

    @Override
    public String getName() {
        return owned(name);
    }

    @Override
    public Location getLocation() {
        return owned(new Location(world, x, y, z, yaw, 0));
    }

    @Override
    public @Nullable Location getLocation(@Nullable Location into) {
        owned(this);
        if (into != null) {
            into.setWorld(world);
            into.setX(x);
            into.setY(y);
            into.setZ(z);
            into.setYaw(yaw);
        }
        return into;
    }

    @Override
    public World getWorld() {
        return owned(world);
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
    public boolean teleport(Location to) {
        server.check(server.mode != Mode.FOLIA, "Entity.teleport under Folia");
        return moveTo(to);
    }

    @Override
    public CompletableFuture<Boolean> teleportAsync(Location to) {
        return CompletableFuture.completedFuture(moveTo(server.onPaper(to)));
    }

    private boolean moveTo(Location to) {
        y = owned(to.getY());
        z = to.getZ();
        teleport((SimulatedWorld) Objects.requireNonNull(to.getWorld()), to.getX(), 0);
        return true;
    }

    @Override
    public boolean collidesAt(Location at) {
        return !world.getBlockAt(server.onPaper(owned(at))).getType().isAir();
    }

    @Override
    public int getTicksLived() {
        return owned(server.now());
    }

    @Override
    public double getHeight() {
        return owned(HEIGHT_BLOCKS);
    }

    @Override
    public BoundingBox getBoundingBox() {
        return owned(new BoundingBox(
                x - HALF_WIDTH_BLOCKS,
                y,
                z - HALF_WIDTH_BLOCKS,
                x + HALF_WIDTH_BLOCKS,
                y + HEIGHT_BLOCKS,
                z + HALF_WIDTH_BLOCKS));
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
    public void setCustomName(@Nullable String newName) {
        owned(0);
        customName = newName;
    }

    @Override
    public boolean addScoreboardTag(String tag) {
        return owned(tags).add(tag);
    }

    @Override
    public boolean removeScoreboardTag(String tag) {
        return owned(tags).remove(tag);
    }

    @Override
    public Set<String> getScoreboardTags() {
        return owned(tags);
    }

    @Override
    public boolean isDead() {
        return owned(isRemoved);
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
        return server.onPaper(owned(world.isRaining));
    }

    @Override
    public boolean isEmpty() {
        return !is(Flag.RIDDEN);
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
    public void setPersistent(boolean isPersistent) {
        this.isPersistent = owned(isPersistent);
    }

    @Override
    public void setGravity(boolean hasGravity) {
        this.hasGravity = owned(hasGravity);
    }

    @Override
    public @Nullable EntityDamageEvent getLastDamageCause() {
        owned(0);
        return lastDamage;
    }
}
