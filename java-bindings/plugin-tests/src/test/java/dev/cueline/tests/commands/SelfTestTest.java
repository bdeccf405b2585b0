package dev.cueline.tests.commands;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertTrue;

import dev.cueline.api.PlayRequest;
import dev.cueline.simulation.Misbehaviour;
import dev.cueline.simulation.Mode;
import dev.cueline.simulation.PluginLoader;
import dev.cueline.simulation.SimulatedEntity;
import dev.cueline.simulation.SimulatedPlayer;
import dev.cueline.simulation.SimulatedServer;
import dev.cueline.tests.support.OnEveryServer;
import dev.cueline.tests.support.ServerTest;
import java.util.List;
import org.bukkit.command.Command;
import org.bukkit.entity.EntityType;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.EnumSource;

/** {@code /cueline selftest} passes on a sound server, fails on one that misbehaves, and leaves nothing behind. */
class SelfTestTest extends ServerTest {
    private static final int RUN_TICKS = 40;
    private static final int TIMEOUT_TICKS = 310;

    private List<SimulatedEntity> markers() {
        return server.world.getEntities().stream()
                .filter(entity -> entity.getType() == EntityType.MARKER)
                .map(SimulatedEntity.class::cast)
                .toList();
    }

    private static List<String> checks(List<String> replies, String verdict) {
        return replies.stream()
                .filter(line -> line.startsWith(verdict + " "))
                .map(line -> line.substring(verdict.length() + 1, line.indexOf(':')))
                .toList();
    }

    private List<String> names() {
        return List.of("play boss ", "attach boss ").stream()
                .flatMap(words ->
                        cueline
                                .onTabComplete(server.console, new Command() {}, "cueline", words.split(" ", -1))
                                .stream())
                .toList();
    }

    private void expectNoTrace(Mode mode) {
        server.misbehaviours.clear();
        expectNothingLeft(mode);
        assertEquals(List.of(), markers());
        assertTrue(server.world.chunkTickets.isEmpty());
        assertFalse(names().toString().contains("selftest"), names()::toString);
    }

    @OnEveryServer
    void itPassesFromTheConsoleAndFromAPlayer(Mode mode) throws Exception {
        start(mode);
        for (var sender : List.of(server.console, server.world.join("ann", FAR_X))) {
            List<String> replies = command(sender, "selftest");
            server.tick(5);
            assertEquals(sender.equals(server.console) ? 0 : FAR_X, markers().get(0).x);
            assertFalse(markers().get(0).isPersistent);
            server.tick(RUN_TICKS);
            assertEquals(
                    List.of(
                            "native library",
                            "entity",
                            "keyframe tick",
                            "keyframe thread",
                            "preemption",
                            "sensing",
                            "removal"),
                    checks(replies, "PASS"),
                    replies::toString);
            assertEquals("All 7 checks passed.", replies.get(replies.size() - 1));
            assertTrue(
                    replies.get(replies.size() - 2).startsWith("Cueline 1.0-simulated, " + mode + " simulated, Java "));
            expectNoTrace(mode);
        }
    }

    @ParameterizedTest
    @EnumSource
    void itPassesOnFoliaWhicheverTickEventsAreFired(SimulatedServer.TickEvents events) throws Exception {
        start(Mode.FOLIA);
        server.tickEvents = events;
        List<String> replies = command(server.console, "selftest");
        server.tick(RUN_TICKS);
        assertTrue(replies.contains("All 7 checks passed."), replies::toString);
    }

    @ParameterizedTest
    @CsvSource({
        "SPIGOT, SKIPS_TICKS, keyframe tick",
        "PAPER, SKIPS_TICKS, keyframe tick",
        "FOLIA, SKIPS_TICKS, keyframe tick",
        "SPIGOT, STRAYS_FROM_THREAD, keyframe thread",
        "PAPER, STRAYS_FROM_THREAD, keyframe thread",
        "FOLIA, STRAYS_FROM_THREAD, keyframe thread",
        "SPIGOT, HIDES_REMOVALS, removal",
        "PAPER, HIDES_REMOVALS, removal",
        "SPIGOT, CANCELS_SPAWNS, entity",
        "FOLIA, CANCELS_SPAWNS, entity",
        "FOLIA, STALLS_REGIONS, time limit"
    })
    void itFailsOnAServerThatMisbehaves(Mode mode, Misbehaviour misbehaviour, String check) throws Exception {
        start(mode);
        server.misbehaviours.add(misbehaviour);
        List<String> replies = command(server.console, "selftest");
        server.tick(TIMEOUT_TICKS);
        assertEquals(List.of(check), checks(replies, "FAIL"), replies::toString);
        assertTrue(replies.get(replies.size() - 1).startsWith("The self-test failed"), replies::toString);
        expectNoTrace(mode);
    }

    @OnEveryServer
    void itFailsIfTheEntityStays(Mode mode) throws Exception {
        start(mode);
        server.misbehaviours.add(Misbehaviour.IGNORES_REMOVE);
        List<String> replies = command(server.console, "selftest");
        server.tick(RUN_TICKS);
        expect(checks(replies, "FAIL"), "removal");
    }

    @OnEveryServer
    void itFailsIfAChangeIsNotSensed(Mode mode) throws Exception {
        start(mode);
        List<String> replies = command(server.console, "selftest");
        for (int tick = 0; tick < RUN_TICKS; tick++) {
            server.duringNextTick(() -> markers().forEach(marker -> marker.fireTicks = 0));
            server.tick(1);
        }
        expect(checks(replies, "FAIL"), "sensing");
        expectNoTrace(mode);
    }

    @OnEveryServer
    void itFailsIfSomethingElseEndsThePlaybackThatIsToBePreempted(Mode mode) throws Exception {
        start(mode);
        List<String> replies = command(server.console, "selftest");
        atKeyframe((entity, label) -> {
            if (label.equals("mark")) {
                valueOf(on(entity).play(PlayRequest.of("slam")));
            }
        });
        server.tick(RUN_TICKS + 10);
        expect(checks(replies, "FAIL"), "preemption");
        expectNoTrace(mode);
    }

    @Test
    void aRegionThatStallsMidwayIsCleanedOnceItTicks() throws Exception {
        start(Mode.FOLIA);
        List<String> replies = command(server.console, "selftest");
        server.tick(6);
        server.misbehaviours.add(Misbehaviour.STALLS_REGIONS);
        server.tick(TIMEOUT_TICKS);
        expect(checks(replies, "FAIL"), "time limit");
        expectNoTrace(Mode.FOLIA);
    }

    @OnEveryServer
    void disablingThePluginMidwayTakesTheEntityAway(Mode mode) throws Exception {
        // With no journal, which would object that a disabled plugin's last stops come on the disabling thread.
        server = new SimulatedServer(mode, folder);
        cueline = server.enable(
                "Cueline", new PluginLoader(PLUGIN_JAR, mode, getClass().getClassLoader(), name -> false).newPlugin());
        List<String> replies = command(server.console, "selftest");
        server.tick(6);
        assertEquals(1, markers().size());
        server.disable(cueline);
        server.tick(1);
        expect(checks(replies, "FAIL"), "interruption");
        assertEquals(List.of(), markers());
        assertTrue(server.world.chunkTickets.isEmpty());
        assertEquals(0, server.pendingTasks());
    }

    @OnEveryServer
    void aShutdownMidwayTakesTheEntityAway(Mode mode) throws Exception {
        start(mode);
        command(server.console, "selftest");
        server.tick(6);
        assertEquals(1, markers().size());
        server.shutDown();
        assertEquals(List.of(), markers());
    }

    @Test
    void oneRunsAtATimeAndItsNamesAreNewEachTime() throws Exception {
        start(Mode.PAPER);
        SimulatedPlayer ann = server.world.join("ann", 0);
        command(server.console, "selftest");
        server.tick(6);
        expect(command(ann, "selftest"), "Refused: a self-test is already running");
        List<String> first =
                names().stream().filter(it -> it.contains("selftest")).toList();
        assertFalse(first.isEmpty());
        server.tick(RUN_TICKS);
        List<String> replies = command(ann, "selftest");
        server.tick(6);
        assertTrue(names().stream().noneMatch(first::contains));
        reload(server.console);
        server.tick(RUN_TICKS);
        assertTrue(replies.contains("All 7 checks passed."), replies::toString);
    }
}
