package dev.cueline.plugin.world;

import dev.cueline.api.AnimationTarget;
import dev.cueline.host.world.Bearing;
import dev.cueline.host.world.Offset;
import dev.cueline.host.world.ParticleData;
import dev.cueline.host.world.Position;
import dev.cueline.host.world.Sense;
import dev.cueline.host.world.Spawner;
import dev.cueline.host.world.WorldObject;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import org.bukkit.Keyed;
import org.bukkit.Location;
import org.bukkit.NamespacedKey;
import org.bukkit.Particle;
import org.bukkit.Registry;
import org.bukkit.SoundCategory;
import org.bukkit.World;
import org.bukkit.block.Block;
import org.bukkit.entity.Entity;
import org.bukkit.entity.LivingEntity;
import org.jspecify.annotations.Nullable;

/** What entities, blocks and positions can all do. */
public abstract class BukkitObject implements WorldObject, AnimationTarget {
    public final Platform platform;

    BukkitObject(Platform platform) {
        this.platform = platform;
    }

    final World world() {
        return (World) position().world();
    }

    @Override
    public @Nullable Entity entity() {
        return null;
    }

    @Override
    public @Nullable Block block() {
        return null;
    }

    @Override
    public Location location() {
        return Platform.locationOf(position());
    }

    @Override
    public final String worldName() {
        return world().getKey().toString();
    }

    @Override
    public final WorldObject at(Position position) {
        return new PositionObject(platform, position);
    }

    @Override
    public final List<WorldObject> nearby(double radiusBlocks) {
        double reach = platform.reach(position(), radiusBlocks);
        if (reach == 0) {
            return List.of();
        }
        List<WorldObject> found = new ArrayList<>();
        for (Entity entity : world().getNearbyEntities(location(), reach, reach, reach)) {
            if (entity instanceof LivingEntity && platform.isNoticeable(entity)) {
                found.add(new EntityObject(platform, entity));
            }
        }
        return found;
    }

    @Override
    public double number(Sense sense) {
        return sense == Sense.PLAYER_DISTANCE
                ? platform.nearestPlayers().blocksFrom(this)
                : sense == Sense.TARGET_DISTANCE || sense == Sense.TARGET_ANGLE ? Bearing.withoutTarget(sense) : 0;
    }

    @Override
    public final Spawner spawner() {
        return new BukkitSpawner(platform, position());
    }

    /** A place has nothing to sense but the players around it. */
    @Override
    public boolean isConstant(Sense sense) {
        return sense != Sense.PLAYER_DISTANCE;
    }

    @Override
    public final void playSound(String sound, String category, float volume, float pitch) {
        NamespacedKey key = NamespacedKey.fromString(sound.toLowerCase(Locale.ROOT));
        if (key == null) {
            throw new IllegalArgumentException("`" + sound + "` cannot be the name of a sound");
        }
        world().playSound(location(), key.toString(), categoryNamed(category), volume, pitch);
    }

    /** Bukkit spells three of the game's categories in the plural. */
    private static SoundCategory categoryNamed(String name) {
        return switch (name) {
            case "record" -> SoundCategory.RECORDS;
            case "block" -> SoundCategory.BLOCKS;
            case "player" -> SoundCategory.PLAYERS;
            default -> SoundCategory.valueOf(name.toUpperCase(Locale.ROOT));
        };
    }

    @Override
    public final void spawnParticle(String name, int count, Offset spread, double extra, ParticleData data) {
        Particle particle = lookUp(Registry.PARTICLE_TYPE, "particle", name);
        Object demanded = Particles.dataFor(platform.server, particle, position(), data);
        world().spawnParticle(particle, location(), count, spread.x(), spread.y(), spread.z(), extra, demanded);
    }

    @Override
    public final void runCommand(String command) {
        platform.commands().run(command);
    }

    static <T extends Keyed> T lookUp(Registry<T> registry, String what, String name) {
        NamespacedKey key = NamespacedKey.fromString(name.toLowerCase(Locale.ROOT));
        T found = key == null ? null : registry.get(key);
        if (found == null) {
            throw new IllegalArgumentException("this server has no " + what + " `" + name + "`");
        }
        return found;
    }
}
