package dev.cueline.tests.commands;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import dev.cueline.api.AnimationKeyframe;
import dev.cueline.manual.Page;
import dev.cueline.simulation.Mode;
import dev.cueline.simulation.SimulatedSender;
import dev.cueline.tests.support.OnEveryServer;
import dev.cueline.tests.support.ServerTest;
import java.util.Collections;
import java.util.List;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.bukkit.command.Command;
import org.bukkit.entity.EntityType;

/** The subcommands with which other plugins, scripts and command blocks drive Cueline. */
class DrivingTest extends ServerTest {
    private List<String> console(String words) {
        command(server.console, words);
        server.tick(3);
        return server.console.messages;
    }

    private List<String> complete(String words) {
        return cueline.onTabComplete(server.console, new Command() {}, "cueline", words.split(" ", -1));
    }

    private List<String> changes() {
        return server.happenings.stream()
                .map(line -> line.substring(line.indexOf(' ') + 1))
                .toList();
    }

    @OnEveryServer
    void playPassesVariablesAndTargets(Mode mode) throws Exception {
        start(mode);
        server.world.join("ann", 3);
        server.world.spawn("far", EntityType.PIG, FAR_X);
        define("burn", 40, false, AnimationKeyframe.of(0, "inherited | damage amount=%var.power%", "burn"));
        expect(console("play boss burn targets=ann Power=3"), "Done for 1 of 1.");
        expect(changes(), "damage 3.0 by boss to ann");
        server.happenings.clear();
        expect(console("play boss burn 2 v.power=4 targets=@e[x=2048,distance=..5]"), "Done for 1 of 1.");
        expect(changes(), mode == Mode.FOLIA ? "damage 4.0 to far" : "damage 4.0 by boss to far");
        assertEquals(2, on(boss).playing().get(0).speed());
    }

    @OnEveryServer
    void playRefusesBadWordsAndStartsNothing(Mode mode) throws Exception {
        start(mode);
        expect(console("play boss slam 1 power"), "Refused: write `name=value` or `targets=...`, not `power`");
        expect(console("play boss slam =3"), "Refused: write `name=value` or `targets=...`, not `=3`");
        expect(console("play boss slam a=1 A=2"), "Refused: `A` is given twice");
        expect(console("play boss slam targets=nobody"), "Refused: no entity matches `nobody`");
        expect(sortedPlays());
        expect(complete("play boss slam "), "targets=");
        expect(complete("play boss slam 1 a=1 targets=@"), "targets=@s");
    }

    @OnEveryServer
    void setTakesNumbersFlagsAndTextFromAnySender(Mode mode) throws Exception {
        start(mode);
        SimulatedSender neitherPlayerNorConsole = new SimulatedSender();
        expect(command(neitherPlayerNorConsole, "set boss phase -2.5"), "Done for 1 of 1.");
        console("set boss v.angry true");
        console("set boss mood very calm");
        assertEquals(
                List.of(-2.5, 1.0, "very calm"),
                Stream.of("phase", "angry", "mood").map(on(boss)::variable).toList());
        assertTrue(console("set boss mood " + "x".repeat(2000)).get(0).startsWith("Refused: "));
        expect(console("set boss phase"), "Usage: /cueline set <target> <variable> <value...>");
        neitherPlayerNorConsole.permissions = permission -> !permission.endsWith(".set");
        expect(command(neitherPlayerNorConsole, "set boss phase 3"), "You lack the permission cueline.command.set.");
    }

    @OnEveryServer
    void listShowsWhatIsLoadedAPageAtATime(Mode mode) throws Exception {
        write("config.yml", "bindings: [{type: pig, tag: boss, controller: mob, model: example_golem}]");
        start(mode);
        for (int number = 10; number < 30; number++) {
            define("a" + number, 1, false);
        }
        assertTrue(console("list").contains("/cueline list bindings: 1"));
        assertEquals(16, console("list animations").size());
        expect(console("list animations 2").subList(0, 2), "Page 2 of 2 of the animations:", "  a25");
        assertTrue(console("list Models").contains("  example_golem"));
        assertTrue(console("list controllers").contains("  mob"));
        expect(
                console("list bindings"),
                "Page 1 of 1 of the bindings:",
                "  type: pig, tag: boss, controller: mob, model: example_golem");
        expect(console("list animations 3"), "Refused: the page must be from 1 to 2, not `3`");
        expect(
                console("list mobs"),
                "Refused: the kind must be one of animations, models, controllers, bindings, not `mobs`");
        expect(complete("list c"), "controllers");
    }

    /** Their tools are not run: the test fills in the placeholders and selectors as those would. */
    @OnEveryServer
    void theRecipesCommandsPlayTheirAnimation(Mode mode) throws Exception {
        Page page = new Page("owners/commands.md");
        write("animations/smite.yml", page.blocks("yaml").get(0));
        start(mode);
        server.world.join("ann", 3);
        String recipes = String.join(
                "\n",
                page.blocks("yaml").get(1),
                page.blocks("text").get(0),
                page.blocks("text").get(1));
        List<String> commands = Pattern.compile("cueline ([^\"\n]+)")
                .matcher(recipes)
                .results()
                .map(found -> found.group(1))
                .toList();
        assertEquals(5, commands.size());
        for (String words : commands) {
            String filled = words.replaceAll("<caster.uuid>|%uuid of victim%|@[es](\\[\\S+)?", "boss")
                    .replaceAll("<target.uuid>|%uuid of attacker%|@p\\S*", "ann");
            expect(console(filled), "Done for 1 of 1.");
            server.tick(30);
        }
        assertEquals(Collections.nCopies(3, "damage 6.0 by boss to ann"), changes());
        assertEquals(2.0, on(boss).variable("phase"));
    }
}
