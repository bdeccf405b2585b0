package dev.cueline.tests.commands;

import dev.cueline.simulation.Mode;
import dev.cueline.simulation.SimulatedMob;
import dev.cueline.simulation.SimulatedPlayer;
import dev.cueline.tests.support.OnEveryServer;
import dev.cueline.tests.support.ServerTest;
import org.bukkit.entity.EntityType;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;

/** Which entities the target of {@code /cueline} names. */
class TargetsTest extends ServerTest {
    @ParameterizedTest
    @EnumSource(names = {"PAPER", "FOLIA"})
    void underExecuteAsTheTargetIsSeenFromTheExecutor(Mode mode) throws Exception {
        start(mode);
        SimulatedPlayer ann = server.world.join("ann", 9);
        SimulatedMob far = server.world.spawn("far", EntityType.PIG, FAR_X);
        server.world.spawn("ahead", EntityType.PIG, FAR_X).z = 4;
        expect(server.commands.executeAs(ann, boss, cueline, "cueline play @s slam"), "Done for 1 of 1.");
        server.commands.executeAs(ann, far, cueline, "cueline play look hum");
        server.tick(3);
        expect(ann.messages, "Done for 1 of 1.");
        expect(sortedPlays(), "ahead play hum", "boss play slam");
    }

    @OnEveryServer
    void theConsoleMaySelectByDistance(Mode mode) throws Exception {
        start(mode);
        server.world.spawn("far", EntityType.PIG, FAR_X);
        command(server.console, "play @e[distance=..5] slam");
        server.tick(2);
        command(server.console, "play @e[x=2048,distance=..5] hum");
        server.tick(2);
        expect(server.console.messages, "Done for 1 of 1.");
        expect(sortedPlays(), "boss play slam", "far play hum");
    }

    @Test
    void onFoliaASelectorThatLeavesTheRegionIsRefused() throws Exception {
        start(Mode.FOLIA);
        expect(
                command(server.world.join("ann", 0), "play @e[distance=..900] slam"),
                "Refused: `@e[distance=..900]` reaches beyond the region in which it starts, which Folia forbids");
    }

    @OnEveryServer
    void lookFindsADisplayUnlessAMobIsInSight(Mode mode) throws Exception {
        start(mode);
        SimulatedPlayer ann = server.world.join("ann", 9);
        var display = server.world.spawnNonLiving("display", EntityType.ITEM_DISPLAY, 9);
        display.y = 65.5;
        display.z = -3;
        expect(command(ann, "play look slam"), "Refused: no entity matches `look`");
        display.z = 3;
        expect(command(ann, "play look slam"), "Done for 1 of 1.");
        server.world.spawn("wearer", EntityType.PIG, 9).z = 3.5;
        command(ann, "play look hum");
        server.tick(1);
        expect(sortedPlays(), "display play slam", "wearer play hum");
    }
}
