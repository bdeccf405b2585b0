package dev.cueline.tests.lifecycle;

import static org.junit.jupiter.api.Assertions.assertEquals;

import dev.cueline.simulation.Mode;
import dev.cueline.simulation.SimulatedMob;
import dev.cueline.simulation.SimulatedPlayer;
import dev.cueline.tests.support.OnEveryServer;
import dev.cueline.tests.support.ServerTest;
import java.util.Map;
import org.bukkit.entity.EntityType;
import org.bukkit.event.entity.EntityRemoveEvent;

/** How an entity leaves the world decides what becomes of its playbacks. */
class RemovalTest extends ServerTest {
    @OnEveryServer
    void aDyingMobThatIsRemovedOrUnloadedLeavesNoCorpse(Mode mode) throws Exception {
        write("config.yml", "stop-on-death: false");
        start(mode);
        SimulatedMob unloaded = server.world.spawn("unloaded", EntityType.ZOMBIE, 0);
        play(boss, "slam");
        play(unloaded, "slam");
        boss.kill();
        unloaded.kill();
        server.tick(5);
        boss.remove(EntityRemoveEvent.Cause.PLUGIN);
        unloaded.remove(EntityRemoveEvent.Cause.UNLOAD);
        server.tick(30);
        expect(
                journal.of("key", "stop"),
                "0 boss key windup",
                "0 unloaded key windup",
                "5 boss stop slam entity_removed",
                "5 unloaded stop slam entity_removed");
        expectNothingLeft(mode);
    }

    @OnEveryServer
    void removingAMobThatTheServerHasRemovedLeavesItsCorpse(Mode mode) throws Exception {
        write("config.yml", "stop-on-death: false");
        start(mode);
        play(boss, "slam");
        boss.kill();
        server.tick(25);
        boss.remove();
        server.tick(6);
        expect(journal.of("stop"), "30 boss stop slam finished");
    }

    @OnEveryServer
    void aPlayerKeepsTheirControllerThroughTheEndCredits(Mode mode) throws Exception {
        start(mode);
        SimulatedPlayer ann = server.world.join("ann", 0);
        valueOf(on(ann).attach("mob", "example_golem"));
        server.tick(2);
        ann.showEndCredits();
        server.tick(200);
        ann.respawn();
        server.tick(2);
        assertEquals(Map.of("main", "idle"), on(ann).states());
        expect(journal.of("stop"));
        ann.showEndCredits();
        ann.quit();
        expectNothingLeft(mode);
    }

    @OnEveryServer
    void anIdleMobThatIsRemovedUnannouncedIsForgottenWithinAMinute(Mode mode) throws Exception {
        start(mode);
        SimulatedMob traveller = server.world.spawn("traveller", EntityType.PIG, 0);
        on(boss).setVariable("phase", 2);
        on(traveller).setVariable("phase", 3);
        server.tick(3);
        boss.discard();
        traveller.teleport(server.createWorld("nether"), FAR_X, 2);
        server.tick(mode == Mode.SPIGOT ? 1200 : 6);
        assertEquals(3.0, on(traveller).variable("phase"));
        traveller.remove();
        expectNothingLeft(mode);
    }
}
