package dev.cueline.host.aiming;

import dev.cueline.host.world.Position;
import dev.cueline.host.world.Spawner;
import dev.cueline.host.world.WorldObject;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.UUID;
import org.jspecify.annotations.Nullable;

/**
 * Counts the living summons of a caster, on the thread that owns it.
 *
 * <p>The caster carries their ids and last places. One that cannot be found still counts while its place is not loaded,
 * so an unload frees no room, and a summon that was lost in a crash does not take room for good.
 */
public final class Summons {
    /** Summons may summon, but theirs may not. */
    private static final int LAST_GENERATION = 2;

    /** Room for one summon, held while another thread spawns it, and the lineage to give it. */
    public static final class Ticket {
        private final UUID id = UUID.randomUUID();
        private final Lineage lineage;

        private Ticket(Lineage lineage) {
            this.lineage = lineage;
        }

        public byte[] lineage() {
            return lineage.bytes();
        }
    }

    private Summons() {}

    /** Returns null at the cap. Throws IllegalArgumentException if the caster may not summon at all. */
    public static @Nullable Ticket reserve(WorldObject caster, Position place, int maxAlive) {
        Lineage lineage = Lineage.of(caster);
        if (lineage.generation() >= LAST_GENERATION) {
            throw new IllegalArgumentException(
                    "the summon of a summon cannot summon, or there would be no end to them");
        }
        List<Lineage.Summon> living = living(caster, lineage);
        Ticket ticket = null;
        if (living.size() < maxAlive) {
            ticket = new Ticket(new Lineage(lineage.generation() + 1, caster.uuid(), List.of()));
            living.add(Lineage.Summon.at(ticket.id, place));
        }
        caster.setLineage(lineage.with(living).bytes());
        return ticket;
    }

    private static List<Lineage.Summon> living(WorldObject caster, Lineage lineage) {
        Position home = caster.position();
        List<Lineage.Summon> living = new ArrayList<>();
        for (Lineage.Summon summon : lineage.summons()) {
            Spawner lastSeen = caster.at(new Position(home.world(), summon.x(), home.y(), summon.z(), 0, 0))
                    .spawner();
            WorldObject found = lastSeen.find(summon.id());
            if (found == null ? lastSeen.mayHideEntities() : !found.isOwned()) {
                living.add(summon);
            } else if (found != null && found.presence() == WorldObject.Presence.ALIVE) {
                living.add(Lineage.Summon.at(summon.id(), found.position()));
            }
        }
        return living;
    }

    /** Gives a ticket's room to the entity that was spawned, or frees it if there is none. */
    public static void settle(WorldObject caster, Ticket ticket, @Nullable UUID spawned, Position place) {
        replace(caster, ticket.id, spawned == null ? null : Lineage.Summon.at(spawned, place));
    }

    /** Tells the summoner, if it is loaded, of an entity that is leaving the world. Call it on that entity's thread. */
    public static void noteRemoval(WorldObject entity, boolean isUnloaded) {
        UUID summonerId = Lineage.of(entity).summoner();
        WorldObject summoner = summonerId == null ? null : entity.spawner().find(summonerId);
        if (summoner == null) {
            return;
        }
        UUID id = Objects.requireNonNull(entity.uuid());
        Lineage.Summon resting = isUnloaded ? Lineage.Summon.at(id, entity.position()) : null;
        if (summoner.isOwned()) {
            replace(summoner, id, resting);
        } else {
            summoner.runOnOwner(() -> replace(summoner, id, resting));
        }
    }

    private static void replace(WorldObject caster, UUID id, Lineage.@Nullable Summon successor) {
        Lineage lineage = Lineage.of(caster);
        List<Lineage.Summon> summons = new ArrayList<>(lineage.summons());
        summons.removeIf(summon -> summon.id().equals(id));
        if (successor != null) {
            summons.add(successor);
        }
        caster.setLineage(lineage.with(summons).bytes());
    }
}
