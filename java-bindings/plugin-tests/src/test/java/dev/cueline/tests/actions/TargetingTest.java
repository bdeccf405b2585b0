package dev.cueline.tests.actions;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import dev.cueline.simulation.Mode;
import dev.cueline.simulation.SimulatedPlayer;
import dev.cueline.tests.support.OnEveryServer;
import dev.cueline.tests.support.ServerTest;
import java.util.stream.Collectors;
import org.bukkit.entity.EntityType;

/** Whom and where a line picks. */
class TargetingTest extends ServerTest {

    private String hitBy(String stages) {
        server.happenings.clear();
        fire(stages + " | damage amount=0");
        return server.happenings.stream()
                .map(line -> line.substring(line.lastIndexOf(' ') + 1))
                .collect(Collectors.joining(" "));
    }

    @OnEveryServer
    void searchesPassOverArmourStandsUnlessAskedForThem(Mode mode) throws Exception {
        start(mode);
        server.world.spawnArmorStand("hitbox", 0).z = 0.5;
        server.world.spawn("pig", EntityType.PIG, 0).z = 3;
        assertEquals("pig", hitBy("nearby radius=5"));
        assertEquals("pig", hitBy("looking_at"));
        assertEquals("hitbox", hitBy("nearby radius=5 type=armor_stand"));
    }

    @OnEveryServer
    void offsetsFollowTheBodyWhereTheServerTellsItAndSightFollowsTheHead(Mode mode) throws Exception {
        start(mode);
        boss.yaw = 90;
        boss.headYaw = 0f;
        server.world.spawn("faced", EntityType.PIG, -3);
        server.world.spawn("watched", EntityType.PIG, 0).z = 3;
        fire("offset z=3 relative=true | play_sound sound=a");
        expect(server.happenings, "0 sound minecraft:a at " + (mode == Mode.SPIGOT ? 0 : -3));
        assertEquals("watched", hitBy("looking_at"));
    }

    @OnEveryServer
    void rootMotionMovesAndTurnsTheBodyWhereTheServerTellsIt(Mode mode) throws Exception {
        write("animations/charge.yml", """
                charge:
                  layers: [{name: base, default: run}]
                  states: [{name: run, clip: run, loop: loop, rootMotion: true}]
                  clips: {run: {length: 1, rootMotion: {mode: velocity, velocity: [0, 0, 10], yawSpeed: 20}}}
                """);
        start(mode);
        boss.yaw = 90;
        boss.headYaw = 0f;
        valueOf(on(boss).attach("charge", null));
        on(boss).setVariable("applyRootMotion", true);
        server.tick(2);
        assertEquals(mode == Mode.SPIGOT ? 0 : -0.5, boss.velocity.getX(), 1e-3);
        assertEquals(mode == Mode.SPIGOT ? 90 : 91, boss.yaw, 1e-3);
    }

    @OnEveryServer
    void aConditionReadsTheFactsThatPluginsSetOnTheTarget(Mode mode) throws Exception {
        start(mode);
        SimulatedPlayer ann = server.world.join("ann", 1);
        SimulatedPlayer bob = server.world.join("bob", 2);
        server.world.join("cat", 3);
        assertTrue(on(ann).setFact("is_marked", true).isSuccess());
        assertTrue(on(ann).setFact("team", "red").isSuccess());
        assertTrue(on(bob).setFact("is_sneaking", true).isSuccess());
        assertEquals("ann", hitBy("nearby_players radius=5 | where q.is_marked"));
        assertEquals("ann", hitBy("nearby_players radius=5 | where q.team == 'red'"));
        assertEquals("bob", hitBy("nearby_players radius=5 | where q.is_sneaking"));
        assertEquals("", hitBy("self | where q.is_marked"));

        assertTrue(on(boss).setFact("is_marked", true).isSuccess());
        assertEquals("ann", hitBy("nearby_players radius=5 | where q.is_marked"));
        assertEquals("boss", hitBy("self | where q.is_marked"));
    }

    @OnEveryServer
    void aPlaceHasThePluginSetFactsOfTheAnimatedEntity(Mode mode) throws Exception {
        start(mode);
        assertTrue(on(boss).setFact("is_enraged", true).isSuccess());
        fire("origin | where q.is_enraged | play_sound sound=a");
        expect(server.happenings, "0 sound minecraft:a at 0");
    }
}
