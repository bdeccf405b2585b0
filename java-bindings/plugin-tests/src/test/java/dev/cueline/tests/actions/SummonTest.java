package dev.cueline.tests.actions;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import dev.cueline.simulation.Mode;
import dev.cueline.simulation.SimulatedMob;
import dev.cueline.tests.support.OnEveryServer;
import dev.cueline.tests.support.ServerTest;
import java.util.List;
import java.util.Set;
import org.bukkit.Material;
import org.bukkit.entity.EntityType;

/** Summons, and the cap on those that live. */
class SummonTest extends ServerTest {
    private static final String CALL = "summon type=zombie count=2 max_alive=3";

    private List<SimulatedMob> zombies() {
        return server.world.getEntities().stream()
                .filter(it -> it.getType() == EntityType.ZOMBIE)
                .map(SimulatedMob.class::cast)
                .toList();
    }

    @OnEveryServer
    void summonsAreTaggedAndScatteredButNotIntoWalls(Mode mode) throws Exception {
        start(mode);
        server.world.blocks.put(1, Material.STONE);
        fire("summon type=zombie count=64 max_alive=64 spread=3 tags='minion, red'");
        assertEquals(64, zombies().size());
        for (SimulatedMob zombie : zombies()) {
            assertEquals(Set.of("minion", "red"), zombie.tags);
            assertTrue(Math.hypot(zombie.x, zombie.z) <= 3 && Math.floor(zombie.x) != 1);
        }
        assertTrue(zombies().stream().anyMatch(zombie -> zombie.x != 0));
    }

    @OnEveryServer
    void onlyTheLivingCount(Mode mode) throws Exception {
        start(mode);
        fire(CALL + " | " + CALL + " | " + CALL);
        assertEquals(3, zombies().size());
        zombies().get(0).kill();
        zombies().get(1).discard();
        fire(CALL + " | " + CALL);
        assertEquals(3, zombies().stream().filter(zombie -> zombie.health > 0).count());
    }

    @OnEveryServer
    void theCapHoldsWhileAnotherRegionSpawns(Mode mode) throws Exception {
        start(mode);
        boss.target = server.world.join("ann", FAR_X);
        fire("target | " + CALL + " | " + CALL + " | " + CALL);
        server.tick(6);
        assertEquals(
                List.of(FAR_X, FAR_X, FAR_X),
                zombies().stream().map(zombie -> zombie.x).toList());
    }

    @OnEveryServer
    void summonsThatWanderedOffAndUnloadedCountAfterARestart(Mode mode) throws Exception {
        start(mode);
        fire(CALL);
        zombies().forEach(zombie -> zombie.teleport(40, 0));
        server.world.chunkAt(40).unload();
        server.tick(3);
        SimulatedMob saved = boss;
        saved.save();
        stop();
        start(mode);
        server.world.chunkAt(40).unload();
        boss = server.world.reload(saved);
        fire(CALL);
        assertEquals(1, zombies().size());
        // The chunk comes back without them, as after a crash.
        server.world.chunkAt(40).load();
        fire(CALL);
        assertEquals(3, zombies().size());
    }

    @OnEveryServer
    void theSummonOfASummonCannotSummon(Mode mode) throws Exception {
        start(mode);
        for (int generation = 0; generation < 3; generation++) {
            fire("summon type=zombie");
            boss = zombies().get(zombies().size() - 1);
        }
        assertEquals(2, zombies().size());
        expectWarnings("the summon of a summon cannot summon");
    }
}
