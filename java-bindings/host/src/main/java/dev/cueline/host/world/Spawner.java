package dev.cueline.host.world;

import java.util.List;
import java.util.UUID;
import org.jspecify.annotations.Nullable;

/** Puts entities into the world at one place, on the thread that owns it. */
public interface Spawner {
    /**
     * A projectile about to leave. Velocities are in blocks a tick.
     *
     * @param velocity what the game must be given, since it slows some types before their first move
     * @param drag the share of each move that the next one keeps
     * @param fall how much further down each move goes than the last, which is 0 without gravity
     * @param damage null for the type's own
     */
    record Shot(
            String type,
            WorldObject shooter,
            Offset velocity,
            Offset firstMove,
            double drag,
            double fall,
            @Nullable Double damage) {
        /** A projectile without gravity would otherwise hang in the air for good. */
        public static final int LIFE_TICKS = 200;
    }

    /** Whether the place is loaded, and has two blocks of room above it. */
    boolean hasRoom();

    /**
     * Returns null if the place is not loaded or a plugin has cancelled the spawn. Throws IllegalArgumentException for a
     * type that cannot be spawned.
     *
     * @param lineage its {@link WorldObject#lineage}, which like the tags is there before anybody hears of the entity
     */
    @Nullable
    WorldObject spawn(String type, List<String> tags, byte @Nullable [] lineage);

    /** Throws IllegalArgumentException for a type that this server does not have. */
    void launch(Shot shot);

    /** A loaded entity, which another thread may own. Any thread may ask. */
    @Nullable
    WorldObject find(UUID id);

    /** Whether an entity here could exist and yet not be found. Any thread may ask. */
    boolean mayHideEntities();
}
