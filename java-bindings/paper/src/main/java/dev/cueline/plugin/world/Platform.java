package dev.cueline.plugin.world;

import dev.cueline.host.AnimationService;
import dev.cueline.host.tracking.EntityTracker;
import dev.cueline.host.tracking.SingleThreadScheduler;
import dev.cueline.host.tracking.TickScheduler;
import dev.cueline.host.world.Bearing;
import dev.cueline.host.world.Position;
import dev.cueline.host.world.PositionConsumer;
import dev.cueline.host.world.Sense;
import dev.cueline.host.world.WorldObject;
import java.util.Objects;
import java.util.Queue;
import java.util.concurrent.LinkedBlockingQueue;
import org.bukkit.GameMode;
import org.bukkit.Location;
import org.bukkit.Material;
import org.bukkit.Server;
import org.bukkit.World;
import org.bukkit.attribute.AttributeInstance;
import org.bukkit.attribute.AttributeModifier;
import org.bukkit.entity.Entity;
import org.bukkit.entity.LivingEntity;
import org.bukkit.entity.Mob;
import org.bukkit.entity.Player;
import org.bukkit.inventory.EntityEquipment;
import org.bukkit.inventory.ItemStack;
import org.bukkit.plugin.Plugin;
import org.jspecify.annotations.Nullable;

/** What differs between servers, as Spigot does it. Paper and Folia override parts. */
public class Platform {
    private static final int REMOVAL_SEARCH_PERIOD_TICKS = 1200;

    public final Plugin plugin;
    public final Server server;
    public final StoredBytes storedBytes;
    public final Projectiles projectiles;
    private final ServerCommands commands;
    public final UnloadedWorlds unloadedWorlds = new UnloadedWorlds();
    private final SingleThreadScheduler scheduler = new SingleThreadScheduler();
    /** What {@link #runFor} has been given. The timer runs it, which spares the server a task for each. */
    private final Queue<Runnable> deferred = new LinkedBlockingQueue<>();

    // These belong to the main thread.
    private final Location scratch = new Location(null, 0, 0, 0, 0, 0);
    private final Location targetScratch = new Location(null, 0, 0, 0, 0, 0);
    private @Nullable NearestPlayers playersOfTick;
    private int ticksSinceRemovalSearch;

    public Platform(Plugin plugin) {
        this.plugin = plugin;
        this.server = plugin.getServer();
        this.storedBytes = new StoredBytes(plugin);
        this.projectiles = new Projectiles(plugin);
        this.commands = new ServerCommands(plugin);
    }

    public TickScheduler scheduler() {
        return scheduler;
    }

    public void startTicking(AnimationService service) {
        NearestPlayers players = new NearestPlayers(this);
        server.getScheduler().runTaskTimer(plugin, () -> tick(service, players), 1, 1);
    }

    private void tick(AnimationService service, NearestPlayers players) {
        // What is deferred from here on waits for the next tick.
        int deferredCount = deferred.size();
        findUnannouncedRemovals(service.entities());
        playersOfTick = players;
        try {
            scheduler.tick(service.entities());
        } finally {
            playersOfTick = null;
            players.clear();
        }
        for (int done = 0; done < deferredCount && plugin.isEnabled(); done++) {
            try {
                deferred.remove().run();
            } catch (RuntimeException | LinkageError failure) {
                service.problems().failed("A deferred task", failure);
            }
        }
    }

    /** Spigot raises no event when code that bypasses Bukkit removes an entity, and a quiet one is never looked at. */
    protected void findUnannouncedRemovals(EntityTracker entities) {
        if (++ticksSinceRemovalSearch == REMOVAL_SEARCH_PERIOD_TICKS) {
            ticksSinceRemovalSearch = 0;
            entities.vanishIf(object -> object.presence() == WorldObject.Presence.GONE);
        }
    }

    /** The players as the entities that this thread is stepping share them or, between steps, as they stand now. */
    protected NearestPlayers nearestPlayers() {
        return playersOfTick == null ? new NearestPlayers(this) : playersOfTick;
    }

    /** Whether a search on this thread may find the entity. */
    final boolean isNoticeable(Entity entity) {
        return owns(entity) && !(entity instanceof Player player && player.getGameMode() == GameMode.SPECTATOR);
    }

    protected void readPosition(Entity entity, PositionConsumer consumer) {
        entity.getLocation(scratch);
        consumer.accept(Objects.requireNonNull(scratch.getWorld()), scratch.getX(), scratch.getY(), scratch.getZ());
    }

    public boolean owns(Entity entity) {
        return server.isPrimaryThread();
    }

    protected boolean owns(Position position) {
        return server.isPrimaryThread();
    }

    /** How far from a position that it owns this thread may search, up to {@code blocks}. */
    protected double reach(Position position, double blocks) {
        return blocks;
    }

    /** Runs a task in a later tick, on the thread that owns the entity. */
    public void runFor(Entity entity, Runnable task) {
        if (plugin.isEnabled()) {
            deferred.add(task);
        }
    }

    protected void runAt(Position position, Runnable task) {
        runGlobally(task);
    }

    /** Runs a task later on the thread of the console. */
    public void runGlobally(Runnable task) {
        if (plugin.isEnabled()) {
            server.getScheduler().runTask(plugin, task);
        }
    }

    public ServerCommands commands() {
        return commands;
    }

    public Timers timers() {
        return new Timers(plugin);
    }

    /** Spigot saves every modifier with its entity, which is why {@link LimitModifiers#sweep} exists. */
    public boolean savesModifiers() {
        return true;
    }

    protected void addModifier(AttributeInstance attribute, AttributeModifier modifier) {
        attribute.addModifier(modifier);
    }

    /** Whether a command that names the entity's UUID would find an entity of another world. */
    protected boolean hasTwinInEarlierWorld(Entity entity) {
        Entity first = server.getEntity(entity.getUniqueId());
        return first != null && !first.equals(entity);
    }

    /** Moves an entity a short way without physics. Spigot cannot tell whether something is in the way. */
    protected void shift(Entity entity, Location to) {
        entity.teleport(to);
    }

    protected void teleport(Entity entity, Location to) {
        entity.teleport(to);
    }

    /** {@code TARGET_DISTANCE} or {@code TARGET_ANGLE}, for two entities of one world that this thread owns. */
    protected double bearing(Sense sense, Mob mob, Entity target) {
        mob.getLocation(scratch);
        target.getLocation(targetScratch);
        return Bearing.sense(
                sense,
                targetScratch.getX() - scratch.getX(),
                targetScratch.getY() - scratch.getY(),
                targetScratch.getZ() - scratch.getZ(),
                scratch.getYaw());
    }

    /** Spigot tells only the yaw of a mob's head. */
    protected float bodyYaw(Mob mob) {
        return mob.getLocation().getYaw();
    }

    protected void turn(Entity entity, float yaw, float pitch) {
        entity.setRotation(yaw, pitch);
    }

    protected boolean isInLava(Entity entity) {
        Location feet = entity.getLocation();
        return Objects.requireNonNull(feet.getWorld()).getBlockAt(feet).getType() == Material.LAVA;
    }

    protected boolean isInRain(Entity entity) {
        Location feet = entity.getLocation();
        World world = Objects.requireNonNull(feet.getWorld());
        return world.hasStorm() && world.getHighestBlockYAt(feet) < feet.getY() + entity.getHeight();
    }

    /** Spigot tells the item but not the hand, and the game tries the main hand first. */
    protected String usingHand(LivingEntity entity) {
        ItemStack item = entity.getItemInUse();
        EntityEquipment equipment = entity.getEquipment();
        if (item == null || equipment == null) {
            return "";
        }
        return equipment.getItemInMainHand().getType() == item.getType() ? "main" : "off";
    }

    /** How long the entity has been using its item, or -1 on Spigot, which tells only how long it could go on. */
    protected int itemUseTicks(LivingEntity entity) {
        return -1;
    }

    public static Location locationOf(Position position) {
        return new Location(
                (World) position.world(), position.x(), position.y(), position.z(), position.yaw(), position.pitch());
    }

    public static Position positionOf(Location location) {
        return new Position(
                Objects.requireNonNull(location.getWorld(), "a location needs a world"),
                location.getX(),
                location.getY(),
                location.getZ(),
                location.getYaw(),
                location.getPitch());
    }
}
