package dev.cueline.mockbukkit;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertTrue;

import dev.cueline.api.AnimationPlaybackHandle;
import dev.cueline.mockbukkit.support.PluginTest;
import dev.cueline.mockbukkit.support.TestPlayer;
import java.util.List;
import org.bukkit.entity.Entity;
import org.bukkit.entity.ItemDisplay;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.mockbukkit.mockbukkit.command.CommandSourceStackMock;
import org.mockbukkit.mockbukkit.command.brigadier.PaperCommandsMock;

/** {@code /cueline}, its completions and its permissions. */
@SuppressWarnings("NullAway.Init")
class CommandsTest extends PluginTest {
    private TestPlayer operator;

    @BeforeEach
    void joinAsOperator() {
        operator = joinOperator();
    }

    private List<String> completions(TestPlayer sender, String words) {
        return server.getCommandTabComplete(sender, "cueline " + words);
    }

    @Test
    void playTakesASpeedAndStopEndsIt() {
        expect(command(operator, "play look slam 2"), "Done for 1 of 1.");
        tick(8);
        expect(command(operator, "stop look"), "Done for 1 of 1.");
        tick(1);
        expect(journal.of("key", "stop"), "0 key windup", "6 key impact", "8 stop slam cancelled");
    }

    @Test
    void stopLeavesOtherPluginsPlaybacks() {
        AnimationPlaybackHandle handle = play(boss, "slam");
        expectFragments(command(operator, "stop look"), "Refused", "Done for 0 of 1.");
        assertTrue(handle.playing());
    }

    @Test
    void aTargetIsANameAUuidOrASelector() {
        TestPlayer ann = join("Ann", at(9, 9));
        for (String target : List.of("Ann", boss.getUniqueId().toString(), "@s")) {
            expect(command(operator, "play " + target + " slam"), "Done for 1 of 1.");
        }
        tick(1);
        for (Entity entity : List.of(ann, boss, operator)) {
            assertEquals(1, on(entity).playing().size(), entity::getName);
        }
    }

    @Test
    void lookFindsAnItemDisplay() {
        boss.remove();
        Entity display = world.spawn(operator.getEyeLocation().add(0, 0, 3), ItemDisplay.class);
        expect(command(operator, "play look slam"), "Done for 1 of 1.");
        tick(1);
        assertEquals(1, on(display).playing().size());
    }

    @Test
    void attachStateInspectAndDetachWorkTogether() {
        expect(command(operator, "attach look mob example_golem"), "Done for 1 of 1.");
        expect(command(operator, "state look main damage"), "Done for 1 of 1.");
        tick(2);
        List<String> report = command(operator, "inspect look");
        assertTrue(report.contains("  layer main: damage"), report::toString);
        assertEquals(
                "Entities and blocks: 1, awake: 1", command(operator, "stats").getFirst());
        expect(command(operator, "detach look"), "Done for 1 of 1.");
        tick(1);
        expectFragments(command(operator, "inspect look"), "has no controller and plays nothing");
    }

    @Test
    void mistakesAreExplained() {
        expectFragments(
                command(operator, "play look"),
                "Usage: /cueline play <target> <animation> [speed] [targets=...] [name=value ...]");
        expectFragments(command(operator, "play Nobody slam"), "no entity matches `Nobody`");
        expectFragments(command(operator, "play look slam fast"), "must be a number");
        expectFragments(command(operator, "play look slma"), "slma", "Done for 0 of 1.");
    }

    @Test
    void everyWordIsCompleted() {
        valueOf(on(boss).attach("mob", "example_golem"));
        tick(1);
        expect(completions(operator, "pl"), "play");
        expect(completions(operator, "play lo"), "look", "look-block");
        expect(completions(operator, "play look example_s"), "example_slam");
        expect(completions(operator, "attach look mob ex"), "example_golem");
        expect(completions(operator, "state look ma"), "main");
        expect(completions(operator, "state look main wal"), "walk");
    }

    @Test
    void aPlayerWithoutPermissionNeitherSeesNorRunsTheCommand() {
        TestPlayer ann = join("Ann", at(0, -2));
        command(ann, "play look slam");
        tick(1);
        expect(journal.of("play"));
        // Paper sends a player the nodes of its command tree that they can use.
        var node = PaperCommandsMock.INSTANCE.getDispatcherInternal().getRoot().getChild("cueline");
        assertFalse(node.canUse(CommandSourceStackMock.from(ann)));
        assertTrue(node.canUse(CommandSourceStackMock.from(operator)));
    }

    @Test
    void onePermissionOpensOneSubcommand() {
        TestPlayer ann = join("Ann", at(0, -2));
        ann.addAttachment(client, "cueline.command.play", true);
        expect(completions(ann, ""), "play");
        expect(command(ann, "play look slam"), "Done for 1 of 1.");
        expect(command(ann, "stop look"), "You lack the permission cueline.command.stop.");
    }
}
