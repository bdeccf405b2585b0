package dev.cueline.host.aiming;

import dev.cueline.host.world.Position;
import dev.cueline.host.world.WorldObject;
import java.nio.ByteBuffer;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.UUID;
import org.jspecify.annotations.Nullable;

/**
 * Who summoned an entity, and whom it has summoned. Worlds hold these bytes, so their layout never changes.
 *
 * @param generation 0 for what nobody has summoned, 1 for its summons, and so on
 * @param summoner null unless that was an entity
 */
record Lineage(int generation, @Nullable UUID summoner, List<Summon> summons) {
    /** A summon, and where it was last seen. */
    record Summon(UUID id, int x, int z) {
        static Summon at(UUID id, Position position) {
            return new Summon(id, (int) Math.floor(position.x()), (int) Math.floor(position.z()));
        }
    }

    private static final UUID NOBODY = new UUID(0, 0);
    private static final int HEADER_BYTES = 17;
    private static final int SUMMON_BYTES = 24;

    static Lineage of(WorldObject object) {
        byte[] bytes = object.lineage();
        if (bytes == null || bytes.length < HEADER_BYTES) {
            return new Lineage(0, null, List.of());
        }
        ByteBuffer in = ByteBuffer.wrap(bytes);
        int generation = Byte.toUnsignedInt(in.get());
        UUID summoner = new UUID(in.getLong(), in.getLong());
        List<Summon> summons = new ArrayList<>();
        while (in.remaining() >= SUMMON_BYTES) {
            summons.add(new Summon(new UUID(in.getLong(), in.getLong()), in.getInt(), in.getInt()));
        }
        return new Lineage(generation, summoner.equals(NOBODY) ? null : summoner, summons);
    }

    Lineage with(List<Summon> newSummons) {
        return new Lineage(generation, summoner, newSummons);
    }

    byte[] bytes() {
        ByteBuffer out = ByteBuffer.allocate(HEADER_BYTES + SUMMON_BYTES * summons.size());
        put(out.put((byte) generation), Objects.requireNonNullElse(summoner, NOBODY));
        summons.forEach(summon -> put(out, summon.id()).putInt(summon.x()).putInt(summon.z()));
        return out.array();
    }

    private static ByteBuffer put(ByteBuffer out, UUID id) {
        return out.putLong(id.getMostSignificantBits()).putLong(id.getLeastSignificantBits());
    }
}
