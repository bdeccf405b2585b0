package dev.cueline.host.config;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertThrows;
import static org.junit.jupiter.api.Assertions.assertTrue;

import dev.cueline.Owner;
import dev.cueline.host.support.ServiceTest;
import java.util.Set;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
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

    @ParameterizedTest
    @ValueSource(strings = {"\u00a0", "\u2003"})
    void aSpaceThatPaperNormalisesHidesNoCommand(String space) {
        service.commands().allow(Set.of("say", "execute"), "the list");
        assertThrows(
                IllegalArgumentException.class,
                () -> service.commands().checked("execute as @a" + space + "run" + space + "time set day"));
    }

    @ParameterizedTest
    @CsvSource({
        "execute summon pig run say hi, summon",
        "execute summon pig if entity @s, summon",
        "execute if score run say matches 1 summon pig run say hi, summon",
        "return run execute unless function pack:f run say hi, function",
        "execute store result score @s points run say hi, scoreboard",
        "execute store success bossbar pack:bar value run say hi, bossbar",
        "execute store result block ~ ~ ~ Lock int 1 if entity @s, data"
    })
    void aSideEffectOfExecuteNeedsTheCommandThatDoesTheSame(String command, String needed) {
        service.commands().allow(Set.of("say", "execute", "return"), "the list");
        String message = assertThrows(
                        IllegalArgumentException.class, () -> service.commands().checked(command))
                .toString();
        assertTrue(message.endsWith("needs `" + needed + "`, which is not among the list"), message);
        service.commands().allow(Set.of("say", "execute", "return", "minecraft:" + needed), "the list");
        assertEquals(command, service.commands().checked(command));
    }

    @ParameterizedTest
    @CsvSource({
        "Kill @s, minecraft:kill @s",
        "minecraft:kill @s, minecraft:kill @s",
        "execute as @a run kill, execute as @a run minecraft:kill",
        "execute run say  I summon and kill thee, execute run say  I summon and kill thee"
    })
    void aNameThatIsAllowedOnlyAsTheGamesGetsItsNamespace(String command, String checked) {
        service.commands().allow(Set.of("say", "execute", "minecraft:kill"), "the list");
        assertEquals(checked, service.commands().checked(command));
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
