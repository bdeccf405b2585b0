package dev.cueline.tests.commands;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertTrue;

import dev.cueline.simulation.Mode;
import dev.cueline.tests.support.OnEveryServer;
import dev.cueline.tests.support.ServerTest;
import io.papermc.paper.command.brigadier.BasicCommand;
import io.papermc.paper.command.brigadier.CommandSourceStack;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.stream.Collectors;
import java.util.zip.ZipFile;
import org.bukkit.command.Command;
import org.bukkit.command.CommandSender;
import org.bukkit.entity.Entity;
import org.junit.jupiter.api.Test;
import org.yaml.snakeyaml.Yaml;

/** What is offered to someone who types {@code /cueline}, and to whom it is listed. */
class CompletionTest extends ServerTest {
    private List<String> complete(String words) {
        List<String> offered = new CopyOnWriteArrayList<>();
        server.globally(() -> offered.addAll(
                cueline.onTabComplete(server.console, new Command() {}, "cueline", words.split(" ", -1))));
        return offered;
    }

    @OnEveryServer
    void aLayersStatesAreOfferedEvenIfOnlyACommandEntersThem(Mode mode) throws Exception {
        write(
                "animations/poses.yml",
                "main: {states: {idle: {animation: idle}, bow: {animation: walk, when: q.is_sneaking}, wave: {animation: walk}}}");
        write("animations/wolf.yml", """
                wolf:
                  layers: [{name: legs, default: stand}, {name: jaw}]
                  states: [{name: stand, clip: idle}, {name: sit, clip: idle}, {name: bite, layer: jaw, clip: walk}]
                """);
        start(mode);
        server.warnings.clear();
        expect(complete("state boss main "));
        valueOf(on(boss).attach("poses", "example_golem"));
        server.tick(1);
        expect(complete("state boss main "), "idle", "bow", "wave");
        valueOf(on(boss).attach("wolf", "example_golem"));
        server.tick(1);
        expect(complete("state boss "), "legs", "jaw");
        expect(complete("state boss legs s"), "stand", "sit");
        expect(complete("state boss jaw "), "bite");
        expect(cueline.onTabComplete(server.console, new Command() {}, "cueline", "state boss jaw ".split(" ", -1)));
        expect(complete("state @e[distance=..900] tail "));
    }

    /** Bukkit lists a command to whoever has one of the permissions that its entry names. */
    @Test
    @SuppressWarnings("NullAway") // A missing key fails the test.
    void theCommandIsListedOnlyToThoseWhoMayUseASubcommand() throws Exception {
        start(Mode.PAPER);
        try (ZipFile jar = new ZipFile(PLUGIN_JAR.toFile())) {
            Map<String, Map<String, Map<String, Object>>> description =
                    new Yaml().load(jar.getInputStream(jar.getEntry("plugin.yml")));
            Set<String> needed =
                    complete("").stream().map(name -> "cueline.command." + name).collect(Collectors.toSet());
            Object listed = description.get("commands").get("cueline").get("permission");
            assertEquals(needed, Set.of(String.valueOf(listed).split(";", -1)));
            Object children =
                    description.get("permissions").get("cueline.command").get("children");
            assertEquals(needed, ((Map<?, ?>) children).keySet());
        }
        BasicCommand registered = server.commands.brigadierCommand("cueline");
        server.console.permissions = permission -> false;
        assertFalse(registered.canUse(server.console));
        server.console.permissions = "cueline.command.stats"::equals;
        assertTrue(registered.canUse(server.console));
    }

    @Test
    void brigadierGivesNoWordUntilOneIsBegun() throws Exception {
        record Source(CommandSender getSender, Entity getExecutor) implements CommandSourceStack {}
        start(Mode.PAPER);
        assertEquals(
                complete(""),
                server.commands.brigadierCommand("cueline").suggest(new Source(server.console, boss), new String[0]));
    }
}
