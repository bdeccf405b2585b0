package dev.cueline.simulation;

import java.util.Arrays;
import java.util.Collection;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Objects;
import java.util.Queue;
import java.util.Set;
import java.util.UUID;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.ConcurrentLinkedQueue;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.concurrent.atomic.AtomicLong;
import java.util.function.Consumer;
import org.bukkit.Chunk;
import org.bukkit.Location;
import org.bukkit.Material;
import org.bukkit.NamespacedKey;
import org.bukkit.Particle;
import org.bukkit.SoundCategory;
import org.bukkit.World;
import org.bukkit.block.Block;
import org.bukkit.block.data.Bisected;
import org.bukkit.entity.Entity;
import org.bukkit.entity.EntityType;
import org.bukkit.entity.Player;
import org.bukkit.event.Event;
import org.bukkit.event.block.BlockPlaceEvent;
import org.bukkit.event.entity.EntitySpawnEvent;
import org.bukkit.event.player.PlayerJoinEvent;
import org.bukkit.event.vehicle.VehicleCreateEvent;
import org.bukkit.event.world.EntitiesLoadEvent;
import org.bukkit.event.world.WorldSaveEvent;
import org.bukkit.event.world.WorldUnloadEvent;
import org.bukkit.plugin.Plugin;
import org.jspecify.annotations.Nullable;

/** A world of stone below y=64 and air above. */
public final class SimulatedWorld implements World {
    public volatile boolean isRaining;
    public volatile boolean areChunksLoaded = true;
    /** In place of the usual block, by x. */
    public final Map<Integer, Material> blocks = new ConcurrentHashMap<>();

    /** The x of each chunk that a plugin keeps loaded. */
    public final Set<Integer> chunkTickets = ConcurrentHashMap.newKeySet();

    /** The data of each particle that came with some. */
    public final List<Object> particleData = new CopyOnWriteArrayList<>();

    /** Where each sound and particle was. */
    public final List<Location> effectPlaces = new CopyOnWriteArrayList<>();

    /** How often a block has been read. */
    public final AtomicLong blockReads = new AtomicLong();

    final Map<SimulatedBlock, SimulatedBlock.DoorHalf> doors = new ConcurrentHashMap<>();
    final Queue<SimulatedEntity> entities = new ConcurrentLinkedQueue<>();
    final SimulatedServer server;
    private final String name;
    private final Map<Integer, SimulatedChunk> chunks = new ConcurrentHashMap<>();

    SimulatedWorld(SimulatedServer server, String name) {
        this.server = server;
        this.name = name;
    }

    public SimulatedMob spawn(String name, EntityType type, double x, String... tags) {
        SimulatedMob mob = new SimulatedMob(this, UUID.randomUUID(), name, type, x);
        return spawn(mob, new EntitySpawnEvent(mob), tags);
    }

    public SimulatedArmorStand spawnArmorStand(String name, double x, String... tags) {
        SimulatedArmorStand stand = new SimulatedArmorStand(this, name, x);
        return spawn(stand, new EntitySpawnEvent(stand), tags);
    }

    public SimulatedNonLivingEntity spawnNonLiving(String name, EntityType type, double x, String... tags) {
        SimulatedNonLivingEntity entity = new SimulatedNonLivingEntity(this, name, type, x);
        return spawn(entity, new EntitySpawnEvent(entity), tags);
    }

    public SimulatedBoat spawnBoat(String name, double x, String... tags) {
        SimulatedBoat boat = new SimulatedBoat(this, name, x);
        return spawn(boat, new VehicleCreateEvent(boat), tags);
    }

    /** The tags come after the event, as they do when a plugin spawns an entity and then sets it up. */
    private <T extends SimulatedEntity> T spawn(T entity, Event arrival, String... tags) {
        add(entity, arrival);
        entity.tags.addAll(List.of(tags));
        return entity;
    }

    public SimulatedPlayer join(String name, double x) {
        return join(new SimulatedPlayer(this, UUID.randomUUID(), name, x));
    }

    /** A new object for a player, with what had been saved of the old one. */
    public SimulatedPlayer rejoin(SimulatedPlayer old) {
        return join(old.restoreInto(new SimulatedPlayer(this, old.getUniqueId(), old.name, old.x)));
    }

    private SimulatedPlayer join(SimulatedPlayer player) {
        add(player, new PlayerJoinEvent(player));
        return player;
    }

    /** The same for a mob whose chunk loads. If the old one is of another world, this world is a copy of that one. */
    public SimulatedMob reload(SimulatedMob old) {
        SimulatedMob mob = old.restoreInto(new SimulatedMob(this, old.getUniqueId(), old.name, old.getType(), old.x));
        add(mob, new EntitiesLoadEvent(List.of(mob)));
        return mob;
    }

    private void add(SimulatedEntity entity, Event arrival) {
        server.at(entity.x, () -> {
            entities.add(entity);
            server.call(arrival);
        });
    }

    /** Unless a plugin cancels it, the server forgets the world. Its entities are not removed, and raise no event. */
    public void unload() {
        server.globally(() -> {
            WorldUnloadEvent event = new WorldUnloadEvent(this);
            server.call(event);
            if (!event.isCancelled()) {
                saveQuietly();
                server.worlds.remove(this);
            }
        });
    }

    public SimulatedChunk chunkAt(double x) {
        return chunks.computeIfAbsent((int) Math.floor(x / 16), chunkX -> new SimulatedChunk(this, chunkX));
    }

    /** A full save, which Folia makes only when it stops. */
    public void save() {
        server.globally(() -> server.call(new WorldSaveEvent(this)));
        saveQuietly();
    }

    /** Writes everything to disk with no event. */
    public void saveQuietly() {
        chunks.values().stream().filter(SimulatedChunk::isLoaded).forEach(chunk -> chunk.data.save());
        entities.forEach(SimulatedEntity::save);
    }

    /** Gives this world the chunks that another has on disk. {@link #reload} and {@link #rejoin} bring its entities. */
    public void loadChunksOf(SimulatedWorld old) {
        old.chunks.forEach((x, chunk) -> chunkAt(16.0 * x).data.loadFrom(chunk.data));
        old.doors.forEach((at, half) -> doors.put(getBlock(at.getX(), at.getY()), half));
    }

    /** Has a player place a closed iron door at z=0, with its lower half at {@code y}. */
    public void placeDoor(int x, int y) {
        doors.put(getBlock(x, y), new SimulatedBlock.DoorHalf(Bisected.Half.BOTTOM, false));
        doors.put(getBlock(x, y + 1), new SimulatedBlock.DoorHalf(Bisected.Half.TOP, false));
        server.at(x, () -> server.call(new BlockPlaceEvent(getBlock(x, y))));
    }

    public void breakDoor(int x, int y) {
        doors.remove(getBlock(x, y));
        doors.remove(getBlock(x, y + 1));
    }

    /** Whether that half of a door is open. */
    public boolean isOpen(int x, int y) {
        return Objects.requireNonNull(doors.get(getBlock(x, y))).isOpen;
    }

    private SimulatedBlock getBlock(int x, int y) {
        return new SimulatedBlock(this, x, y, 0);
    }

    public Location at(double x, double y) {
        return new Location(this, x, y, 0, 0, 0);
    }

    private void change(Location where, String what) {
        server.checkOwns(where.getX());
        server.checkNotRemoving(what);
        effectPlaces.add(where);
        server.note(what + " at " + Math.round(where.getX()));
    }

    @Override
    public NamespacedKey getKey() {
        return Objects.requireNonNull(NamespacedKey.fromString(name));
    }

    @Override
    public List<Entity> getEntities() {
        return List.copyOf(entities);
    }

    @Override
    public List<Player> getPlayers() {
        return entities.stream()
                .filter(Player.class::isInstance)
                .map(Player.class::cast)
                .toList();
    }

    @Override
    public Block getBlockAt(Location at) {
        return new SimulatedBlock(
                this, (int) Math.floor(at.getX()), (int) Math.floor(at.getY()), (int) Math.floor(at.getZ()));
    }

    @Override
    public Block getBlockAt(int x, int y, int z) {
        return new SimulatedBlock(this, x, y, z);
    }

    @Override
    public String getName() {
        return name;
    }

    @Override
    public int getHighestBlockYAt(Location at) {
        server.checkOwns(at.getX());
        return 63;
    }

    @Override
    public boolean isChunkLoaded(int x, int z) {
        return chunkAt(16.0 * x).isLoaded();
    }

    /** Only those that something has asked for. */
    @Override
    public Chunk[] getLoadedChunks() {
        return chunks.values().stream().filter(SimulatedChunk::isLoaded).toArray(Chunk[]::new);
    }

    @Override
    public boolean hasStorm() {
        return isRaining;
    }

    @Override
    public void playSound(Location at, String sound, SoundCategory category, float volume, float pitch) {
        change(at, "sound " + sound + (category == SoundCategory.MASTER ? "" : " in " + category));
    }

    @Override
    public <T> void spawnParticle(
            Particle particle, Location at, int count, double x, double y, double z, double extra, @Nullable T data) {
        if (data == null
                ? particle.getDataType() != Void.class
                : !particle.getDataType().isInstance(data)) {
            throw new IllegalArgumentException(particle + " takes " + particle.getDataType() + ", not " + data);
        }
        if (data != null) {
            particleData.add(data);
        }
        change(at, "particle " + count + " " + particle);
    }

    /** It goes by the entities' boxes. */
    @Override
    public Collection<Entity> getNearbyEntities(Location centre, double x, double y, double z) {
        server.checkOwns(centre.getX() - x);
        server.checkOwns(centre.getX() + x);
        return entities.stream()
                .filter(it -> it.isOwned()
                        && Math.abs(it.x - centre.getX()) <= x + SimulatedEntity.HALF_WIDTH_BLOCKS
                        && it.y <= centre.getY() + y
                        && it.y + SimulatedEntity.HEIGHT_BLOCKS >= centre.getY() - y
                        && Math.abs(it.z - centre.getZ()) <= z + SimulatedEntity.HALF_WIDTH_BLOCKS)
                .map(Entity.class::cast)
                .toList();
    }

    @Override
    public Location getSpawnLocation() {
        return at(0, 64);
    }

    @Override
    public <T extends Entity> T spawn(Location at, Class<T> type, Consumer<? super T> setUp) {
        server.checkOwns(at.getX());
        server.checkNotRemoving("spawn");
        SimulatedEntity entity = create(type, at.getX());
        entity.y = at.getY();
        entity.z = at.getZ();
        entity.yaw = at.getYaw();
        setUp.accept(type.cast(entity));
        add(entity, new EntitySpawnEvent(entity));
        if (server.misbehaviours.contains(Misbehaviour.CANCELS_SPAWNS)) {
            entity.discard();
        }
        return type.cast(entity);
    }

    private SimulatedEntity create(Class<?> entityClass, double x) {
        EntityType type = Arrays.stream(EntityType.values())
                .filter(it -> it.isSpawnable() && it.getEntityClass() == entityClass)
                .findFirst()
                .orElseThrow(() -> new IllegalArgumentException("Cannot spawn an entity for " + entityClass.getName()));
        String id = type.name().toLowerCase(Locale.ROOT);
        return switch (type) {
            case MARKER -> new SimulatedMarker(this, x);
            case ARMOR_STAND -> new SimulatedArmorStand(this, id, x);
            case OAK_BOAT -> new SimulatedBoat(this, id, x);
            case ITEM_DISPLAY -> new SimulatedNonLivingEntity(this, id, type, x);
            case ARROW, SNOWBALL -> new SimulatedProjectile(this, type, x);
            default -> new SimulatedMob(this, UUID.randomUUID(), id, type, x);
        };
    }

    @Override
    public boolean addPluginChunkTicket(int x, int z, Plugin plugin) {
        server.checkOwns(16.0 * x);
        return chunkTickets.add(x);
    }

    @Override
    public boolean removePluginChunkTicket(int x, int z, Plugin plugin) {
        server.checkOwns(16.0 * x);
        return chunkTickets.remove(x);
    }
}
