package dev.cueline.tests.jobs;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import dev.cueline.simulation.Mode;
import dev.cueline.simulation.SimulatedEntity;
import dev.cueline.simulation.SimulatedMob;
import dev.cueline.simulation.SimulatedPlayer;
import dev.cueline.tests.support.OnEveryServer;
import java.util.List;
import java.util.concurrent.CopyOnWriteArrayList;
import org.bukkit.Location;
import org.bukkit.entity.EntityType;
import org.bukkit.event.EventHandler;
import org.bukkit.event.Listener;
import org.bukkit.event.entity.EntitySpawnEvent;

/** Every simulated mob has 20 health. The colossus stands at x = 8, and at first faces +z. */
@SuppressWarnings("NullAway.Init")
public class BossTest extends JobTest {
    private static final double LAIR_X = 8;

    private SimulatedMob colossus;
    private SimulatedPlayer ann;

    public static final class SpawnPlaces implements Listener {
        final List<Location> places = new CopyOnWriteArrayList<>();

        @EventHandler
        public void onSpawn(EntitySpawnEvent event) {
            places.add(event.getEntity().getLocation());
        }
    }

    private void startWithNoTarget(Mode mode) throws Exception {
        startWith("boss-fight", mode);
        ann = server.world.join("ann", LAIR_X + 30);
        command(server.console, "spawn colossus 8 64 0");
        tickUntil("play idle");
        colossus = (SimulatedMob) all(EntityType.RAVAGER).get(0);
        colossus.x = LAIR_X;
        colossus.z = 0;
    }

    /** The target is at +x, so the colossus must turn to hit her. */
    private void startWithATargetAt(double blocks, Mode mode) throws Exception {
        startWithNoTarget(mode);
        ann.x = LAIR_X + blocks;
        colossus.target = ann;
    }

    private List<SimulatedEntity> all(EntityType type) {
        return server.world.getEntities().stream()
                .map(SimulatedEntity.class::cast)
                .filter(entity -> entity.getType() == type)
                .toList();
    }

    private List<String> attacks() {
        return journal.of("play").stream()
                .map(line -> line.substring(line.lastIndexOf(' ') + 1))
                .filter(id -> id.matches(".*_(slam|sweep|throw)"))
                .toList();
    }

    @OnEveryServer
    void itPicksItsAttackByTheDistanceOfItsTargetAndNotOfABystander(Mode mode) throws Exception {
        startWithATargetAt(25, mode);
        server.world.join("bob", LAIR_X - 1.5);
        server.tick(40);
        expect(attacks());

        ann.x = LAIR_X + 10;
        tickUntil("play ice_throw");
        ann.x = LAIR_X + 3;
        tickUntil("play hammer_slam");
        ann.x = LAIR_X + 1.5;
        tickUntil("play hammer_sweep");
        expect(attacks(), "ice_throw", "hammer_slam", "hammer_sweep");
    }

    @OnEveryServer
    void eachAttackWaitsForItsCooldown(Mode mode) throws Exception {
        startWithATargetAt(10, mode);
        int thrown = tickUntil("play ice_throw");
        assertEquals(thrown + 24 + 80, tickUntil("play ice_throw"));

        ann.x = LAIR_X + 3;
        int slammed = tickUntil("play hammer_slam");
        assertEquals(slammed + 30 + 40, tickUntil("play hammer_slam"));

        ann.x = LAIR_X + 1.5;
        ann.damageRules.areHitsCancelled = true;
        int swept = tickUntil("play hammer_sweep");
        assertTrue(tickUntil("play hammer_sweep") >= swept + 32 + 60);
    }

    @OnEveryServer
    void itTurnsToItsTargetAndTheSlamLandsOnTick12(Mode mode) throws Exception {
        startWithATargetAt(3, mode);
        int windUp = tickUntil("play hammer_slam");
        server.tick(30);
        assertEquals(List.of(windUp + 12), ticksOf("to ann"));
        assertEquals(12, ann.health);
    }

    @OnEveryServer
    void theSweepHurtsOnlyWhereTheHammerGoes(Mode mode) throws Exception {
        startWithATargetAt(1.8, mode);
        SimulatedPlayer beside = server.world.join("beside", LAIR_X);
        beside.z = 2.5;
        SimulatedPlayer behind = server.world.join("behind", LAIR_X - 1.8);
        SimulatedPlayer beyond = server.world.join("beyond", LAIR_X + 4.5);
        SimulatedPlayer above = server.world.join("above", LAIR_X + 1.8);
        above.y = 67;
        tickUntil("stop hammer_sweep finished");
        assertEquals(
                List.of(14.0, 14.0, 20.0, 20.0, 20.0),
                List.of(ann.health, beside.health, behind.health, beyond.health, above.health));
    }

    @OnEveryServer
    void itThrowsFromItsHandAtItsTarget(Mode mode) throws Exception {
        startWithATargetAt(10, mode);
        SpawnPlaces spawns = new SpawnPlaces();
        server.getPluginManager().registerEvents(spawns, client);
        List<Location> starts = spawns.places;
        tickUntil("stop ice_throw finished");
        assertEquals(16, ann.health);

        // By `cueline pose`, the hand is then this far ahead, up and to the left.
        assertEquals(1, starts.size());
        assertEquals(LAIR_X + 20.95 / 16, starts.get(0).getX(), 0.001);
        assertEquals(64 + 46.09 / 16, starts.get(0).getY(), 0.001);
        assertEquals(-7.84 / 16, starts.get(0).getZ(), 0.001);
    }

    @OnEveryServer
    void aHardHitStaggersItAndCancelsTheBlowButALightOneDoesNot(Mode mode) throws Exception {
        startWithATargetAt(3, mode);
        tickUntil("play hammer_slam");
        server.tick(5);
        colossus.hit(2, ann);
        server.tick(30);
        assertEquals(List.of(), ticksOf("play stagger"));
        assertEquals(12, ann.health);

        tickUntil("play hammer_slam");
        server.tick(10);
        colossus.hit(7, ann);
        server.tick(30);
        assertEquals(1, ticksOf("play stagger").size());
        assertEquals(12, ann.health);
    }

    @OnEveryServer
    void itSummonsMinionsOnceAtHalfHealthAlsoAcrossARestart(Mode mode) throws Exception {
        startWithNoTarget(mode);
        colossus.health = 11;
        server.tick(60);
        assertEquals(List.of(), all(EntityType.HUSK));

        colossus.hit(1, ann);
        server.tick(200);
        assertEquals(2, all(EntityType.HUSK).size());
        all(EntityType.HUSK).forEach(minion -> assertTrue(minion.tags.contains("minion")));

        restartAtHalfHealth(mode);
        server.tick(200);
        assertEquals(2.0, on(colossus).variable("phase"));
        assertEquals(List.of(), all(EntityType.HUSK));
    }

    @OnEveryServer
    void aRestartJustBeforeOrAfterTheCallNeitherLosesNorRepeatsIt(Mode mode) throws Exception {
        startWithNoTarget(mode);
        colossus.hit(10, ann);
        tickUntil("play call_minions");
        server.tick(9);
        assertEquals(List.of(), all(EntityType.HUSK));

        restartAtHalfHealth(mode);
        tickUntil("key minions");
        assertEquals(2, all(EntityType.HUSK).size());

        restartAtHalfHealth(mode);
        server.tick(200);
        assertEquals(1, ticksOf("stop call_minions finished").size());
        assertEquals(List.of(), all(EntityType.HUSK));
    }

    /** Only the colossus is loaded again, so any minion afterwards is a new one. */
    private void restartAtHalfHealth(Mode mode) throws Exception {
        restart(mode, world -> {
            colossus = world.reload(colossus);
            colossus.health = 10;
        });
    }

    @OnEveryServer
    void atAQuarterOfItsHealthItGainsASweepThatBurns(Mode mode) throws Exception {
        startWithNoTarget(mode);
        colossus.hit(10, ann);
        tickUntil("stop call_minions finished");
        server.tick(40);
        assertEquals(2.0, on(colossus).variable("phase"));
        colossus.hit(5, ann);
        tickUntil("stop catch_fire finished");
        assertEquals(3.0, on(colossus).variable("phase"));

        ann.x = LAIR_X + 2.5;
        colossus.target = ann;
        tickUntil("stop burning_sweep finished");
        assertEquals(14, ann.health);
        assertEquals(40, ann.fireTicks);
    }

    @OnEveryServer
    void itDoesNoHarmAfterItsDeath(Mode mode) throws Exception {
        startWithATargetAt(3, mode);
        tickUntil("play hammer_slam");
        server.tick(11);
        colossus.kill();
        tickUntil("expired");
        expect(attacks(), "hammer_slam");
        assertEquals(1, ticksOf("play collapse").size());
        assertEquals(20, ann.health);
        assertEquals(List.of(), all(EntityType.HUSK));
    }
}
