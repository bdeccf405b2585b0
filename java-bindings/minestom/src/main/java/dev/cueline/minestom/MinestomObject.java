package dev.cueline.minestom;

import dev.cueline.host.world.Bearing;
import dev.cueline.host.world.Offset;
import dev.cueline.host.world.ParticleData;
import dev.cueline.host.world.Position;
import dev.cueline.host.world.Sense;
import dev.cueline.host.world.Spawner;
import dev.cueline.host.world.WorldObject;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Locale;
import java.util.Set;
import java.util.function.Function;
import net.kyori.adventure.key.Key;
import net.kyori.adventure.sound.Sound;
import net.minestom.server.MinecraftServer;
import net.minestom.server.command.CommandManager;
import net.minestom.server.command.builder.CommandResult;
import net.minestom.server.coordinate.CoordConversion;
import net.minestom.server.coordinate.Pos;
import net.minestom.server.coordinate.Vec;
import net.minestom.server.entity.Entity;
import net.minestom.server.entity.GameMode;
import net.minestom.server.entity.LivingEntity;
import net.minestom.server.entity.Player;
import net.minestom.server.instance.Chunk;
import net.minestom.server.instance.EntityTracker;
import net.minestom.server.instance.Instance;
import net.minestom.server.network.packet.server.play.ParticlePacket;
import net.minestom.server.particle.Particle;
import org.jspecify.annotations.Nullable;

/** What entities and positions can both do. All of it only reads positions or sends packets, as any thread may. */
abstract class MinestomObject implements WorldObject {
    /** The world of an entity that is in no instance. */
    static final Object NOWHERE = new Object();

    /** Minestom files an entity under the chunk of its feet, and none of the game's is wider than twice this. */
    private static final int HALF_WIDTH_BLOCKS = 8;

    static Vec pointOf(Position position) {
        return new Vec(position.x(), position.y(), position.z());
    }

    static Pos posOf(Position position) {
        return new Pos(position.x(), position.y(), position.z(), position.yaw(), position.pitch());
    }

    @Override
    public final Spawner spawner() {
        return new MinestomSpawner(position());
    }

    @Override
    public final String worldName() {
        return position().world() instanceof Instance instance ? instance.getDimensionName() : "";
    }

    @Override
    public final WorldObject at(Position position) {
        return new PositionObject(position);
    }

    @Override
    public final WorldObject lastPlace() {
        return new PositionObject(position(), scale());
    }

    /** Neighbouring chunks belong to different threads, so this finds the entities of all of them. */
    @Override
    public final List<WorldObject> nearby(double radiusBlocks) {
        Position position = position();
        if (!(position.world() instanceof Instance instance)) {
            return List.of();
        }
        return instance.getNearbyEntities(pointOf(position), radiusBlocks * Math.sqrt(3)).stream()
                .filter(entity -> entity instanceof LivingEntity && isNoticeable(entity))
                .<WorldObject>map(EntityObject::new)
                .toList();
    }

    @Override
    public final List<WorldObject> reachingInto(double radiusBlocks) {
        Position centre = position();
        List<WorldObject> found = new ArrayList<>();
        if (centre.world() instanceof Instance instance) {
            double reach = radiusBlocks + HALF_WIDTH_BLOCKS;
            for (int x = chunkOf(centre.x() - reach); x <= chunkOf(centre.x() + reach); x++) {
                for (int z = chunkOf(centre.z() - reach); z <= chunkOf(centre.z() + reach); z++) {
                    for (Entity entity :
                            instance.getEntityTracker().chunkEntities(x, z, EntityTracker.Target.ENTITIES)) {
                        if (entity instanceof LivingEntity && isNoticeable(entity)) {
                            found.add(new EntityObject(entity));
                        }
                    }
                }
            }
        }
        // Another thread may have moved an entity from one chunk to the next meanwhile.
        Set<Object> seen = new HashSet<>();
        found.removeIf(object -> !seen.add(object.key()));
        return found;
    }

    private static int chunkOf(double blocks) {
        return CoordConversion.globalToChunk(blocks);
    }

    static boolean isUnregistered(@Nullable Object world) {
        return world instanceof Instance instance && !instance.isRegistered();
    }

    static boolean isNoticeable(Entity entity) {
        return !(entity instanceof Player player && player.getGameMode() == GameMode.SPECTATOR);
    }

    @Override
    public double number(Sense sense) {
        if (sense != Sense.PLAYER_DISTANCE) {
            return sense == Sense.TARGET_DISTANCE || sense == Sense.TARGET_ANGLE ? Bearing.withoutTarget(sense) : 0;
        }
        Position at = position();
        return at.world() instanceof Instance instance
                ? NearestPlayers.blocksFrom(instance, null, at.x(), at.y(), at.z())
                : Sense.FAR_BLOCKS;
    }

    @Override
    public final void playSound(String name, String category, float volume, float pitch) {
        Key key = lookUp(Function.identity(), "sound", name);
        Position position = position();
        Chunk chunk = chunkAt(position);
        if (chunk != null) {
            chunk.getViewersAsAudience()
                    .playSound(
                            Sound.sound(key, Sound.Source.NAMES.valueOrThrow(category), volume, pitch),
                            position.x(),
                            position.y(),
                            position.z());
        }
    }

    @Override
    public final void spawnParticle(String name, int count, Offset spread, double extra, ParticleData data) {
        Particle particle = Particles.withData(lookUp(Particle::fromKey, "particle", name), data);
        Position position = position();
        Chunk chunk = chunkAt(position);
        if (chunk != null) {
            Vec offset = new Vec(spread.x(), spread.y(), spread.z());
            chunk.sendPacketToViewers(new ParticlePacket(particle, pointOf(position), offset, (float) extra, count));
        }
    }

    private static @Nullable Chunk chunkAt(Position position) {
        return position.world() instanceof Instance instance ? instance.getChunkAt(position.x(), position.z()) : null;
    }

    @Override
    public final void runCommand(String command) {
        CommandManager commands = MinecraftServer.getCommandManager();
        if (commands.executeServerCommand(command).getType() == CommandResult.Type.UNKNOWN) {
            throw new IllegalArgumentException("this server has no command for `" + command + "`");
        }
    }

    /** Minestom has no {@code execute}. */
    @Override
    public final void runCommandAsSelf(String command) {
        runCommand(command);
    }

    static <T> T lookUp(Function<Key, @Nullable T> registry, String what, String name) {
        String id = name.toLowerCase(Locale.ROOT);
        T found = Key.parseable(id) ? registry.apply(Key.key(id)) : null;
        if (found == null) {
            throw new IllegalArgumentException("this server has no " + what + " `" + name + "`");
        }
        return found;
    }
}
