package dev.cueline.plugin.world;

import dev.cueline.host.world.ParticleData;
import dev.cueline.host.world.Position;
import java.lang.reflect.Constructor;
import java.util.Arrays;
import java.util.Locale;
import java.util.Map;
import org.bukkit.Color;
import org.bukkit.Location;
import org.bukkit.Material;
import org.bukkit.Particle;
import org.bukkit.Server;
import org.bukkit.Vibration;
import org.bukkit.block.data.BlockData;
import org.bukkit.inventory.ItemStack;
import org.jspecify.annotations.Nullable;

/** Builds the data that a particle demands. The particle is asked for its class, which changes between versions. */
final class Particles {
    private Particles() {}

    /** Returns null for a particle that takes none. */
    static @Nullable Object dataFor(Server server, Particle particle, Position start, ParticleData data) {
        Class<?> type = particle.getDataType();
        if (type == Void.class) {
            return null;
        }
        Color color = Color.fromRGB(data.rgb());
        Location destination = Platform.locationOf(data.destination());
        if (type == Color.class) {
            return color;
        } else if (type == Particle.DustOptions.class) {
            return new Particle.DustOptions(color, data.size());
        } else if (type == Particle.DustTransition.class) {
            return new Particle.DustTransition(color, Color.fromRGB(data.endRgb()), data.size());
        } else if (type == BlockData.class) {
            return block(server, data.block());
        } else if (type == ItemStack.class) {
            return item(data.item());
        } else if (type == Particle.Trail.class) {
            return new Particle.Trail(destination, color, data.travelTicks());
        } else if (type == Vibration.class) {
            return new Vibration(
                    Platform.locationOf(start),
                    new Vibration.Destination.BlockDestination(destination),
                    data.travelTicks());
        } else if (type == Float.class) {
            // A sculk charge's number is its roll, and that of dragon's breath is a factor on its speed.
            return Float.valueOf(particle == Particle.SCULK_CHARGE ? 0 : 1);
        } else if (type == Integer.class) {
            // A shriek's number is its delay.
            return Integer.valueOf(0);
        }
        return construct(particle, color);
    }

    private static BlockData block(Server server, String name) {
        try {
            return server.createBlockData(name.toLowerCase(Locale.ROOT));
        } catch (IllegalArgumentException unknown) {
            throw new IllegalArgumentException("this server has no block `" + name + "`", unknown);
        }
    }

    /** Air is refused, since the game has no particle for an empty stack. */
    private static ItemStack item(String name) {
        Material material = Material.matchMaterial(name);
        if (material == null || !material.isItem() || material.isAir()) {
            throw new IllegalArgumentException("this server has no item `" + name + "`");
        }
        return new ItemStack(material);
    }

    /** Builds data whose class the oldest supported server lacks, such as {@code Particle.Spell}. Its numbers are 1. */
    private static Object construct(Particle particle, Color color) {
        Map<Class<?>, Object> values = Map.of(Color.class, color, float.class, 1f, int.class, 1);
        String refusal = "the particle `" + particle.getKey() + "` needs data that Cueline cannot give";
        for (Constructor<?> constructor : particle.getDataType().getConstructors()) {
            Class<?>[] parameters = constructor.getParameterTypes();
            if (Arrays.stream(parameters).allMatch(values::containsKey)) {
                try {
                    return constructor.newInstance(
                            Arrays.stream(parameters).map(values::get).toArray());
                } catch (ReflectiveOperationException failure) {
                    throw new IllegalArgumentException(refusal, failure);
                }
            }
        }
        throw new IllegalArgumentException(refusal);
    }
}
