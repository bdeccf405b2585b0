package dev.cueline.host.config;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertThrows;

import dev.cueline.Owner;
import dev.cueline.host.support.ServiceTest;
import java.util.Set;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** Which commands an animation may run. */
class CommandPolicyTest extends ServiceTest {
    private static final String GREETING = "run_command_as_console command='say hi'";

    @ParameterizedTest
    @ValueSource(strings = {"say hi", "minecraft:SAY hi", "say run away", "execute as @a run say hi"})
    void anAllowedCommandPasses(String command) {
        service.commands().allow(Set.of("say", "execute"), "the list");
        assertEquals(command, service.commands().checked(command));
    }

    @ParameterizedTest
    @ValueSource(
            strings = {"time set day", "other:say hi", "execute as @a run time set day", "say hi\ntime set day", ""})
    void anyOtherIsRefused(String command) {
        service.commands().allow(Set.of("say", "execute"), "the list");
        assertThrows(IllegalArgumentException.class, () -> service.commands().checked(command));
    }

    @Test
    void aPluginsOwnLineIsExemptUntilThePluginIsRevoked() {
        Owner plugin = service.engine().createOwner("plugin");
        service.commands().trust(plugin, "line", Set.of(GREETING));
        fire(GREETING);
        expect(world.changes, "mob: command say hi");
        tick(2);
        service.revoke(plugin);
        fire(GREETING);
        expect(world.changes);
        expectWarning("`say` is not among");
    }
}
