package dev.cueline.host.world;

import java.util.Arrays;
import org.jspecify.annotations.Nullable;

/** Where the players of one world stand, read once a tick and shared by every entity that asks for the nearest. */
public final class PlayerPositions {
    private @Nullable Object[] players = new Object[8];
    /** The x, y and z of each player. */
    private double[] coordinates = new double[3 * players.length];

    private int count;

    /** Forgets the players, and holds on to none. */
    public void clear() {
        Arrays.fill(players, 0, count, null);
        count = 0;
    }

    /** {@code player} is any object that stands for the player, and is compared by identity. */
    public void add(Object player, double x, double y, double z) {
        if (count == players.length) {
            players = Arrays.copyOf(players, 2 * count);
            coordinates = Arrays.copyOf(coordinates, 6 * count);
        }
        players[count] = player;
        coordinates[3 * count] = x;
        coordinates[3 * count + 1] = y;
        coordinates[3 * count + 2] = z;
        count++;
    }

    /** The distance to the nearest player other than {@code asker}, or {@link Sense#FAR_BLOCKS}. */
    @SuppressWarnings("ReferenceEquality") // Identity needs no look at the object.
    public double blocksToNearest(@Nullable Object asker, double x, double y, double z) {
        double nearestSquared = Sense.FAR_BLOCKS * Sense.FAR_BLOCKS;
        for (int index = 0; index < count; index++) {
            double dx = coordinates[3 * index] - x;
            double dy = coordinates[3 * index + 1] - y;
            double dz = coordinates[3 * index + 2] - z;
            if (players[index] != asker) {
                nearestSquared = Math.min(nearestSquared, dx * dx + dy * dy + dz * dz);
            }
        }
        return Math.sqrt(nearestSquared);
    }
}
