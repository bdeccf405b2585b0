package dev.cueline.tests.lifecycle;

import static org.junit.jupiter.api.Assertions.assertEquals;

import dev.cueline.simulation.Mode;
import dev.cueline.simulation.SimulatedBoat;
import dev.cueline.tests.support.OnEveryServer;
import dev.cueline.tests.support.ServerTest;
import org.bukkit.attribute.Attribute;

/** Entities come into a world in more ways than by a mob's spawn. */
class ArrivalTest extends ServerTest {
    @OnEveryServer
    void aBoatIsBoundWhenItIsPlaced(Mode mode) throws Exception {
        write("config.yml", "bindings: [{type: oak_boat, controller: mob, model: example_golem}]");
        start(mode);
        SimulatedBoat boat = server.world.spawnBoat("boat", 0);
        server.tick(3);
        expect(sortedPlays(), "boat play idle");
        boat.remove();
        expectNothingLeft(mode);
    }

    @OnEveryServer
    void aMobKeepsItsSpeedLimitInAnotherRegionOrWorld(Mode mode) throws Exception {
        write("animations/heavy.yml", "main: {states: {idle: {animation: idle, moveLimit: 0.5}}}");
        start(mode);
        valueOf(on(boss).attach("heavy", "example_golem"));
        server.tick(2);
        boss.teleport(FAR_X, 2);
        server.tick(3);
        assertEquals(0.5, boss.attribute(Attribute.MOVEMENT_SPEED).getValue());
        boss.teleport(server.createWorld("nether"), FAR_X, 2);
        server.tick(3);
        assertEquals(0.5, boss.attribute(Attribute.MOVEMENT_SPEED).getValue());
    }
}
