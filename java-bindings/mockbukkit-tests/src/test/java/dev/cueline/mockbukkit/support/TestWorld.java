package dev.cueline.mockbukkit.support;

import java.util.HashSet;
import java.util.Set;
import org.bukkit.plugin.Plugin;
import org.mockbukkit.mockbukkit.world.WorldMock;

/** A world with the calls that MockBukkit lacks. */
public final class TestWorld extends WorldMock {
    private record Ticket(int chunkX, int chunkZ, Plugin plugin) {}

    private final Set<Ticket> tickets = new HashSet<>();

    public boolean hasChunkTickets() {
        return !tickets.isEmpty();
    }

    @Override
    public boolean addPluginChunkTicket(int chunkX, int chunkZ, Plugin plugin) {
        loadChunk(chunkX, chunkZ);
        return tickets.add(new Ticket(chunkX, chunkZ, plugin));
    }

    @Override
    public boolean removePluginChunkTicket(int chunkX, int chunkZ, Plugin plugin) {
        return tickets.remove(new Ticket(chunkX, chunkZ, plugin));
    }
}
