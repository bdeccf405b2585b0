package dev.cueline.tests.cost;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import dev.cueline.api.CuelineApi;
import dev.cueline.api.FailureKind;
import dev.cueline.simulation.Mode;
import dev.cueline.simulation.SimulatedEntity;
import dev.cueline.simulation.SimulatedMob;
import dev.cueline.simulation.SimulatedPlayer;
import dev.cueline.tests.support.OnEveryServer;
import dev.cueline.tests.support.ServerTest;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import org.bukkit.entity.EntityType;

/** An entity that is far from every player may be sensed less often, and nothing else about it changes. */
class LevelOfDetailTest extends ServerTest {
    private void startWithProbe(Mode mode) throws Exception {
        start(mode);
        valueOf(CuelineApi.loadFiles(client, Files.writeString(folder.resolve("probe.yml"), """
                main:
                  states:
                    dead: {animation: die, when: "!q.is_alive"}
                    struck: {animation: walk, when: "q.hurt"}
                    wet: {animation: walk, when: "q.is_in_water"}
                    dry: {animation: idle}
                """)));
        valueOf(on(boss).attach("probe", "example_golem"));
    }

    /** Puts the boss into water or takes it out, and counts the ticks until its state follows. */
    private int ticksToNotice() {
        Map<String, String> before = on(boss).states();
        if (!boss.flags.remove(SimulatedEntity.Flag.IN_WATER)) {
            boss.flags.add(SimulatedEntity.Flag.IN_WATER);
        }
        int ticks = 0;
        while (ticks < 100 && on(boss).states().equals(before)) {
            server.tick(1);
            ticks++;
        }
        return ticks;
    }

    /** The first change brings the count into step with the readings. */
    private void expectSensedEvery(int ticks) {
        assertTrue(ticksToNotice() <= 10);
        assertEquals(List.of(ticks, ticks), List.of(ticksToNotice(), ticksToNotice()));
    }

    @OnEveryServer
    void itIsOffUntilAskedForAndAPeriodOfOneEndsIt(Mode mode) throws Exception {
        startWithProbe(mode);
        server.tick(2);
        expectSensedEvery(1);
        assertTrue(on(boss).setLevelOfDetail(48, 10).isSuccess());
        server.tick(2);
        expectSensedEvery(10);
        assertTrue(on(boss).setLevelOfDetail(48, 1).isSuccess());
        server.tick(2);
        expectSensedEvery(1);
    }

    @OnEveryServer
    void aPlayerWhoComesNearBringsBackEveryTick(Mode mode) throws Exception {
        startWithProbe(mode);
        SimulatedPlayer ann = server.world.join("ann", 49);
        on(boss).setLevelOfDetail(48, 10);
        server.tick(2);
        expectSensedEvery(10);
        ann.x = 47;
        expectSensedEvery(1);
        ann.quit();
        server.tick(10);
        expectSensedEvery(10);
    }

    @OnEveryServer
    void keyframesPulsesAndDeathsStayExact(Mode mode) throws Exception {
        startWithProbe(mode);
        on(boss).setLevelOfDetail(48, 1200);
        // A commanded playback would hold the states of the boss still.
        SimulatedMob twin = server.world.spawn("twin", EntityType.PIG, 0);
        valueOf(on(twin).attach("probe", "example_golem"));
        on(twin).setLevelOfDetail(48, 1200);
        play(twin, "slam");
        server.tick(5);
        boss.hit(1, null);
        server.tick(12);
        boss.kill();
        server.tick(1);
        expect(
                journal.of("state", "key").stream()
                        .filter(line -> line.matches(".* (windup|struck|impact|dead)"))
                        .toList(),
                "0 twin key windup",
                "5 boss state struck",
                "12 twin key impact",
                "17 boss state dead");
    }

    @OnEveryServer
    void theCommentedExampleOfTheDefaultConfigSparesReadings(Mode mode) throws Exception {
        start(mode);
        SimulatedMob golem = server.world.spawn("golem", EntityType.SNOW_GOLEM, 0, "cueline_example");
        List<Long> readings = new ArrayList<>();
        for (int round = 0; round < 2; round++) {
            server.tick(5);
            long before = golem.accesses.get();
            server.tick(100);
            readings.add(golem.accesses.get() - before);
            Path config = folder.resolve("Cueline/config.yml");
            Files.writeString(config, Files.readString(config).replace("# level-of-detail", "level-of-detail"));
            reload(server.console);
        }
        assertTrue(readings.get(1) > 0 && 3 * readings.get(1) < readings.get(0), readings::toString);
    }

    @OnEveryServer
    void badValuesAreRefused(Mode mode) throws Exception {
        start(mode);
        for (double[] bad : new double[][] {{-1, 10}, {Double.NaN, 10}, {48, 0}, {48, 1201}}) {
            assertEquals(
                    FailureKind.INVALID_INPUT,
                    on(boss).setLevelOfDetail(bad[0], (int) bad[1]).failureKind());
        }
        expectNothingLeft(mode);
    }
}
