package dev.cueline.minestom;

import dev.cueline.host.world.PlayerPositions;
import java.util.Map;
import java.util.WeakHashMap;
import net.minestom.server.coordinate.Pos;
import net.minestom.server.entity.Entity;
import net.minestom.server.entity.Player;
import net.minestom.server.instance.Instance;
import org.jspecify.annotations.Nullable;

/** Reads the positions of an instance's players once for each thread and tick, however many entities ask. */
final class NearestPlayers {
    private static final ThreadLocal<Map<Instance, NearestPlayers>> BY_INSTANCE =
            ThreadLocal.withInitial(WeakHashMap::new);

    private final PlayerPositions positions = new PlayerPositions();
    private long readAtAge = -1;

    private NearestPlayers() {}

    static double blocksFrom(Instance instance, @Nullable Entity asker, double x, double y, double z) {
        NearestPlayers nearest = BY_INSTANCE.get().computeIfAbsent(instance, _ -> new NearestPlayers());
        if (nearest.readAtAge != instance.getWorldAge()) {
            nearest.readAtAge = instance.getWorldAge();
            nearest.read(instance);
        }
        return nearest.positions.blocksToNearest(asker == null ? null : asker.getUuid(), x, y, z);
    }

    /** A player stands there as their id, since the player would keep the instance alive. */
    private void read(Instance instance) {
        positions.clear();
        for (Player player : instance.getPlayers()) {
            if (MinestomObject.isNoticeable(player) && !player.isDead()) {
                Pos at = player.getPosition();
                positions.add(player.getUuid(), at.x(), at.y(), at.z());
            }
        }
    }
}
