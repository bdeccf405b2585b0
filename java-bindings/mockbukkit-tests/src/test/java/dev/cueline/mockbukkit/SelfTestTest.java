package dev.cueline.mockbukkit;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertTrue;

import dev.cueline.mockbukkit.support.PluginTest;
import dev.cueline.mockbukkit.support.TestPlayer;
import java.util.List;
import java.util.Set;
import org.bukkit.event.EventPriority;
import org.bukkit.event.Listener;
import org.bukkit.event.entity.EntitySpawnEvent;
import org.junit.jupiter.api.Test;

/** {@code /cueline selftest}. */
class SelfTestTest extends PluginTest {
    private List<String> selfTest() {
        TestPlayer operator = joinOperator();
        operator.performCommand("cueline selftest");
        tick(60);
        assertEquals(Set.of(boss, operator), Set.copyOf(world.getEntities()));
        assertFalse(world.hasChunkTickets());
        return operator.takeMessages();
    }

    @Test
    void itPassesGivesTheVersionsAndLeavesNoEntity() {
        List<String> replies = selfTest();
        assertTrue(replies.getLast().matches("All \\d+ checks passed\\."), replies::toString);
        assertTrue(replies.stream().anyMatch(line -> line.contains(server.getVersion())), replies::toString);
    }

    @Test
    void itFailsIfAnotherPluginCancelsItsSpawn() {
        server.getPluginManager()
                .registerEvent(
                        EntitySpawnEvent.class,
                        new Listener() {},
                        EventPriority.NORMAL,
                        (listener, event) -> ((EntitySpawnEvent) event).setCancelled(true),
                        client);
        List<String> replies = selfTest();
        assertTrue(replies.getLast().startsWith("The self-test failed"), replies::toString);
    }
}
