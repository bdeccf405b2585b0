package dev.cueline.tests.jobs;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertTrue;

import dev.cueline.simulation.Mode;
import dev.cueline.simulation.SimulatedPlayer;
import dev.cueline.tests.support.OnEveryServer;

class DoorTest extends JobTest {
    private static final int DOOR_X = 10;
    private static final int FLOOR_Y = 64;

    /** Measured from the middle of the door's lower half, which is half a block above the feet. */
    private void standFrom(int doorX, SimulatedPlayer player, double blocks) {
        player.x = doorX + 0.5 + Math.sqrt(blocks * blocks - 0.25);
        player.z = 0.5;
        server.tick(30);
    }

    @OnEveryServer
    void itOpensForAPlayerWithinThreeBlocksAndClosesBehindThem(Mode mode) throws Exception {
        startWith("door", mode);
        server.world.placeDoor(DOOR_X, FLOOR_Y);
        SimulatedPlayer ann = server.world.join("ann", 20);
        standFrom(DOOR_X, ann, 3.1);
        assertFalse(server.world.isOpen(DOOR_X, FLOOR_Y));
        standFrom(DOOR_X, ann, 2.9);
        assertTrue(server.world.isOpen(DOOR_X, FLOOR_Y));
        standFrom(DOOR_X, ann, 3.9);
        assertTrue(server.world.isOpen(DOOR_X, FLOOR_Y));
        standFrom(DOOR_X, ann, 4.1);
        assertFalse(server.world.isOpen(DOOR_X, FLOOR_Y));
        assertEquals(1, ticksOf("play open").size());
    }

    @OnEveryServer
    void aDoorElsewhereOpensOnlyOnceItIsBound(Mode mode) throws Exception {
        startWith("door", mode);
        server.world.placeDoor(30, FLOOR_Y);
        SimulatedPlayer ann = server.world.join("ann", 30);
        standFrom(30, ann, 2);
        assertFalse(server.world.isOpen(30, FLOOR_Y));
        command(ann, "bind 30 64 0 gate");
        server.tick(30);
        assertTrue(server.world.isOpen(30, FLOOR_Y));
    }

    @OnEveryServer
    void aDoorThatIsUnloadedWhileOpenClosesOnItsReturn(Mode mode) throws Exception {
        startWith("door", mode);
        server.world.placeDoor(DOOR_X, FLOOR_Y);
        SimulatedPlayer ann = server.world.join("ann", 20);
        standFrom(DOOR_X, ann, 2);
        assertTrue(server.world.isOpen(DOOR_X, FLOOR_Y));
        ann.quit();
        server.world.chunkAt(DOOR_X).unload();
        server.tick(30);
        server.world.chunkAt(DOOR_X).load();
        server.tick(30);
        assertFalse(server.world.isOpen(DOOR_X, FLOOR_Y));
    }
}
