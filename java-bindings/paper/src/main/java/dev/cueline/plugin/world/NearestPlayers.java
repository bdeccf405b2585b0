package dev.cueline.plugin.world;

import dev.cueline.host.world.PlayerPositions;
import dev.cueline.host.world.PositionConsumer;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import org.bukkit.World;
import org.bukkit.entity.Player;
import org.jspecify.annotations.Nullable;

/** Finds the nearest player for one thread's tick. It reads a world's players when it is first asked about that world. */
public final class NearestPlayers {
    private final Platform platform;
    private final List<World> worlds = new ArrayList<>();
    /** The players of each of {@link #worlds}, and then spares. */
    private final List<PlayerPositions> positions = new ArrayList<>();

    private final Point point = new Point();

    private static final class Point implements PositionConsumer {
        @Nullable
        World world;

        double x;
        double y;
        double z;

        @Override
        public void accept(Object newWorld, double newX, double newY, double newZ) {
            world = (World) newWorld;
            x = newX;
            y = newY;
            z = newZ;
        }
    }

    public NearestPlayers(Platform platform) {
        this.platform = platform;
    }

    double blocksFrom(BukkitObject asker) {
        asker.readPosition(point);
        double x = point.x;
        double y = point.y;
        double z = point.z;
        return playersOf(Objects.requireNonNull(point.world)).blocksToNearest(asker.entity(), x, y, z);
    }

    private PlayerPositions playersOf(World world) {
        int index = worlds.indexOf(world);
        if (index >= 0) {
            return positions.get(index);
        }
        if (positions.size() == worlds.size()) {
            positions.add(new PlayerPositions());
        }
        PlayerPositions found = positions.get(worlds.size());
        worlds.add(world);
        for (Player player : world.getPlayers()) {
            if (platform.isNoticeable(player) && !player.isDead()) {
                platform.readPosition(player, point);
                found.add(player, point.x, point.y, point.z);
            }
        }
        return found;
    }

    /** Ends the tick, and holds on to no player or world. */
    public void clear() {
        for (int index = 0; index < worlds.size(); index++) {
            positions.get(index).clear();
        }
        worlds.clear();
        point.world = null;
    }
}
