package dev.cueline.tests;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertTrue;

import dev.cueline.simulation.Mode;
import dev.cueline.simulation.SimulatedMob;
import dev.cueline.simulation.SimulatedPlayer;
import dev.cueline.simulation.SimulatedSender;
import dev.cueline.tests.support.OnEveryServer;
import dev.cueline.tests.support.ServerTest;
import java.util.List;
import java.util.Map;
import java.util.function.Function;
import java.util.stream.Stream;
import org.bukkit.command.Command;
import org.bukkit.entity.EntityType;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** What a server owner does without Java: files, bindings and commands. */
class OperatorTest extends ServerTest {
    @OnEveryServer
    void theFirstStartWritesAnExampleThatWorks(Mode mode) throws Exception {
        start(mode);
        SimulatedPlayer ann = server.world.join("ann", 0);
        SimulatedMob golem = server.world.spawn("golem", EntityType.SNOW_GOLEM, 0, "cueline_example");
        golem.z = 3;
        boss.remove();
        server.tick(2);
        golem.hit(1, ann);
        server.tick(1);
        expect(command(ann, "play look example_slam"), "Done for 1 of 1.");
        server.tick(13);
        expect(
                server.happenings,
                "2 damage 1.0 by ann to golem",
                "2 bar §cgolem flinches to ann",
                "3 sound minecraft:entity.wither.shoot at 0",
                "15 particle 1 EXPLOSION at 0");
        assertEquals(-0.8, ann.velocity.getZ(), 1e-9);
    }

    @OnEveryServer
    void bindingsFollowReloadsAndChunkLoadsAndYieldToPlugins(Mode mode) throws Exception {
        start(mode);
        SimulatedMob named = server.world.spawn("named", EntityType.PIG, FAR_X);
        named.customName = "§6Big Al";
        SimulatedMob plain = server.world.spawn("plain", EntityType.PIG, 0);
        valueOf(on(boss).attach("item", "example_golem"));
        write(
                "config.yml",
                "\uFEFFbindings:\r\n- {type: PIG, name: Big Al, controller: mob, model: example_golem}\r\n- {type: 'minecraft:iron_golem', controller: mob}");
        reload(server.console);
        server.tick(3);
        assertEquals(
                List.of(1, 0, 1),
                Stream.of(named, plain, boss)
                        .map(mob -> on(mob).states().size())
                        .toList());

        write("config.yml", "bindings: [{tag: pet, controller: mob, model: example_golem}]");
        reload(server.console);
        plain.tags.add("pet");
        plain.remove();
        SimulatedMob loaded = server.world.reload(plain);
        server.tick(3);
        assertEquals(
                List.of(0, 1, 1),
                Stream.of(named, loaded, boss)
                        .map(mob -> on(mob).states().size())
                        .toList());
    }

    @OnEveryServer
    void aReloadTellsItsSenderOfProblemsAndKeepsWhatWasGood(Mode mode) throws Exception {
        start(mode);
        write("animations/example.yml", "animations: {example_slam: {duration: soon}}");
        write("config.yml", "bindings:\n  - {tag: a, controler: mob}");
        String replies = String.join("\n", reload(server.world.join("ann", FAR_X)));
        assertTrue(
                replies.contains("the key `controler` means nothing")
                        && replies.contains("config.yml:2:14")
                        && replies.contains("example.yml:1"),
                replies);
        assertFalse(server.warnings.isEmpty());
        server.warnings.clear();
        SimulatedMob golem = server.world.spawn("golem", EntityType.SNOW_GOLEM, 0, "cueline_example");
        server.tick(2);
        assertEquals(Map.of("main", "idle"), on(golem).states());
        assertTrue(play(boss, "example_slam").playing());
    }

    @OnEveryServer
    void aNoteIsLoggedAsInformationAndIsNoProblem(Mode mode) throws Exception {
        start(mode);
        write("animations/guard.yml", "main: {states: {alert: {animation: bark, when: v.noise > 1}}}");
        List<String> replies = reload(server.world.join("ann", FAR_X));
        assertEquals("Reloaded.", replies.get(replies.size() - 1));
        assertTrue(server.infos.stream().anyMatch(line -> line.startsWith("note[unset-variable]")));
        expectWarnings();
    }

    @ParameterizedTest
    @CsvSource(
            delimiter = '|',
            value = {
                "bindings: [{tag: a}]|a binding needs a `controller`",
                "bindings: [{model: a}]|needs a `type`",
                "bindings: mob|expected a map",
                "{bindings: [], bindings: []}|written twice",
                "model-plugins: maybe|expected `true` or `false`",
                "bindings: [|config.yml:1:12",
                "- a|expected a map"
            })
    void aFaultInTheSettingsIsNamed(String settings, String message) throws Exception {
        write("config.yml", settings);
        start(Mode.PAPER);
        expectWarnings(message);
    }

    @OnEveryServer
    void commandsSteerAndInspect(Mode mode) throws Exception {
        write("animations/poses.yml", "main: {states: {idle: {animation: idle}, bow: {animation: walk}}}");
        start(mode);
        expect(command(server.console, "attach boss poses example_golem"), "Done for 1 of 1.");
        expect(command(server.console, "state boss main bow"), "Done for 1 of 1.");
        server.tick(3);
        List<String> lines = command(server.console, "inspect boss");
        expect(lines.subList(1, 2), "  layer main: bow");
        assertTrue(
                lines.get(2).matches("  playing walk on layer main: tick \\d.0 of 10.0, loop, speed 1.00"),
                lines::toString);
        expect(command(server.console, "play boss slam 2"), "Done for 1 of 1.");
        expect(command(server.console, "stop boss"), "Done for 1 of 1.");
        expect(
                command(server.console, "play boss slum"),
                "Refused: there is no animation `slum`; did you mean `slam`?",
                "Done for 0 of 1.");
        expect(command(server.console, "play boss slam fast"), "Refused: the speed must be a number, not `fast`");
        expect(command(server.console, "play nobody slam"), "Refused: no entity matches `nobody`");
        expect(
                command(server.console, "play"),
                "Usage: /cueline play <target> <animation> [speed] [targets=...] [name=value ...]");
        expect(command(server.console, "detach boss"), "Done for 1 of 1.");
    }

    @Test
    void permissionsGuardCommandsAndTheirCompletions() throws Exception {
        start(Mode.PAPER);
        SimulatedSender sender = server.console;
        Function<String, List<String>> complete =
                words -> cueline.onTabComplete(sender, new Command() {}, "cueline", words.split(" ", -1));
        expect(complete.apply("st"), "stop", "state", "stats");
        expect(complete.apply("play boss example_golem/d"), "example_golem/damage", "example_golem/die");
        expect(complete.apply("attach boss mo"), "mob");
        sender.permissions = "cueline.command.stats"::equals;
        expect(complete.apply("st"), "stats");
        expect(complete.apply("play boss "));
        expect(command(sender, "play boss slam"), "You lack the permission cueline.command.play.");
        expect(command(sender, "help"), "/cueline stats");
    }
}
