package dev.cueline.tests.lifecycle;

import static org.junit.jupiter.api.Assertions.assertEquals;

import dev.cueline.simulation.Mode;
import dev.cueline.tests.support.OnEveryServer;
import dev.cueline.tests.support.ServerTest;
import org.bukkit.Material;
import org.bukkit.entity.EntityType;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;

/** A mob without AI ignores its velocity. */
class MobWithoutAiTest extends ServerTest {
    /** Half a block a tick, towards +x. */
    private void startCharging(Mode mode) throws Exception {
        write("animations/charge.yml", """
                charge:
                  layers: [{name: base, default: run}]
                  states: [{name: run, clip: run, loop: loop, rootMotion: true}]
                  clips: {run: {length: 1, rootMotion: {mode: velocity, velocity: [0, 0, 10]}}}
                """);
        start(mode);
        boss.hasAi = false;
        boss.yaw = -90;
        boss.x = 0.25;
        valueOf(on(boss).attach("charge", null));
        on(boss).setVariable("applyRootMotion", true);
    }

    @OnEveryServer
    void rootMotionMovesItAllTheSame(Mode mode) throws Exception {
        startCharging(mode);
        server.tick(5);
        assertEquals(2.25, boss.x, 1e-3);
        assertEquals(64, boss.y);
    }

    @OnEveryServer
    void aRiderIsLeftOnItsMount(Mode mode) throws Exception {
        startCharging(mode);
        boss.vehicle = server.world.spawn("horse", EntityType.ZOMBIE, 0);
        server.tick(5);
        assertEquals(0.25, boss.x);
    }

    @ParameterizedTest
    @EnumSource(names = {"PAPER", "FOLIA"})
    void aWallStopsIt(Mode mode) throws Exception {
        startCharging(mode);
        server.world.blocks.put(2, Material.STONE);
        server.tick(9);
        assertEquals(1.75, boss.x, 1e-3);
    }
}
