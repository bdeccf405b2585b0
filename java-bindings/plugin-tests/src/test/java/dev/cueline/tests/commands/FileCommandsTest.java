package dev.cueline.tests.commands;

import static org.junit.jupiter.api.Assertions.assertEquals;

import dev.cueline.simulation.Mode;
import dev.cueline.simulation.SimulatedMob;
import dev.cueline.tests.support.OnEveryServer;
import dev.cueline.tests.support.ServerTest;
import java.util.List;
import org.bukkit.entity.EntityType;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.EnumSource;

/** The commands that files run: which command answers, where its feedback goes, and what its selectors find. */
class FileCommandsTest extends ServerTest {
    /** Plays a clip on the boss with one timeline entry, and waits until a command would have run. */
    private void run(String entry) throws Exception {
        write("animations/pack.animation.json", """
                {"format_version": "1.8.0", "animations": {"animation.pack.a": {"animation_length": 0.05,
                  "timeline": {"0.0": "%s"}}}}
                """.formatted(entry));
        reload(server.console);
        play(boss, "pack/a");
        server.tick(4);
    }

    private void runAsConsole(String command) throws Exception {
        run("cue:hit run_command_as_console command='" + command + "'");
    }

    private void start(Mode mode, String allowed) throws Exception {
        write("config.yml", "allowed-commands: [" + allowed + "]");
        start(mode);
    }

    /** Without their ticks, and without the part that makes the boss run them. */
    private List<String> commands() {
        return server.happenings.stream()
                .map(line -> line.replaceFirst("^\\d+ command (minecraft:execute as \\S+ at @s run )?", ""))
                .toList();
    }

    @ParameterizedTest
    @EnumSource(names = {"PAPER", "FOLIA"})
    void theGamesCommandsAreQuietAndAFailureIsLoggedOnce(Mode mode) throws Exception {
        start(mode, "particle");
        run("/particle flame");
        runAsConsole("particle flame");
        run("/particle");
        play(boss, "pack/a");
        server.tick(4);
        assertEquals(4, commands().size());
        expect(server.commands.broadcast);
        expectWarnings("Incomplete command: particle");
    }

    @OnEveryServer
    void aPluginsCommandStillComesFromTheConsole(Mode mode) throws Exception {
        start(mode, "kill, reward");
        server.commands.ofPlugins.addAll(List.of("kill", "reward"));
        runAsConsole("kill ann");
        runAsConsole("reward ann");
        expect(server.commands.runByPlugins, "kill by CONSOLE", "reward by CONSOLE");
    }

    @OnEveryServer
    void allowingTheGamesCommandNeverRunsAPluginsOfThatName(Mode mode) throws Exception {
        start(mode, "'minecraft:kill'");
        server.commands.ofPlugins.add("kill");
        runAsConsole("kill ann");
        run("/kill ann");
        expect(server.commands.runByPlugins);
        expect(commands(), "minecraft:kill ann", mode == Mode.SPIGOT ? "kill ann" : "minecraft:kill ann");
    }

    @Test
    void theDefaultsAllowOnlyTheGamesCommands() throws Exception {
        start(Mode.PAPER);
        server.commands.ofPlugins.add("title");
        run("/title ann clear");
        write("config.yml", "");
        run("/title ann reset");
        expect(commands(), "minecraft:title ann clear", "minecraft:title ann reset");
    }

    @ParameterizedTest
    @CsvSource({
        "execute summon tnt run particle flame, `execute summon` needs `summon`",
        "execute store result entity @s Health float 1 run particle flame, `execute store` needs `data`",
        "execute if function pack:bomb run particle flame, `execute if function` needs `function`"
    })
    void allowingExecuteAllowsNoneOfItsSideEffects(String command, String cause) throws Exception {
        start(Mode.PAPER, "execute, particle");
        run("/" + command);
        expect(commands());
        // Once at load, and once when it is to run.
        expectWarnings(cause, cause);
    }

    @Test
    void onFoliaASelectorWithADistanceFindsTheEntitiesAroundTheCaster() throws Exception {
        start(Mode.FOLIA, "kill, execute, say");
        boss.teleport(FAR_X, 0);
        SimulatedMob near = server.world.spawn("near", EntityType.PIG, FAR_X + 3);
        SimulatedMob atSpawn = server.world.spawn("atSpawn", EntityType.PIG, 2);
        server.tick(2);
        run("/kill @e[distance=..5]");
        expect(commands(), "kill " + boss.getUniqueId(), "kill " + near.getUniqueId());

        server.happenings.clear();
        run("/execute if entity @e[distance=..5] run say once");
        runAsConsole("execute at atSpawn run kill @e[distance=..1]");
        runAsConsole("kill @e[distance=..5]");
        run("/execute unless entity @e[x=2100,distance=..5] run say alone");
        run("/kill @a[distance=..5]");
        expect(
                commands(),
                "execute if entity " + boss.getUniqueId() + " run say once",
                "execute at atSpawn run kill " + atSpawn.getUniqueId(),
                "kill " + atSpawn.getUniqueId(),
                "execute unless entity 00000000-0000-0000-0000-000000000000 run say alone",
                "kill @a[distance=..5]");
    }

    @ParameterizedTest
    @CsvSource({
        "'kill @e[distance=..900]', reaches beyond",
        "'execute positioned ~ ~9 ~ run kill @e[distance=..5]', must be measured from",
        "'execute as @e[distance=..5] run kill @e[distance=..2]', only one"
    })
    void onFoliaASelectorThatCannotBeAnsweredIsRefusedWithTheCause(String command, String cause) throws Exception {
        start(Mode.FOLIA, "kill, execute");
        run("/" + command);
        expect(commands());
        expectWarnings(cause);
    }
}
