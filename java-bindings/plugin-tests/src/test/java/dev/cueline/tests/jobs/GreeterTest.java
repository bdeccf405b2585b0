package dev.cueline.tests.jobs;

import static org.junit.jupiter.api.Assertions.assertEquals;

import dev.cueline.simulation.Mode;
import dev.cueline.simulation.SimulatedMob;
import dev.cueline.simulation.SimulatedPlayer;
import dev.cueline.tests.support.OnEveryServer;
import java.util.List;
import org.bukkit.entity.EntityType;

@SuppressWarnings("NullAway.Init")
class GreeterTest extends JobTest {
    private static final String WAVE = "play welcome";
    private static final String WELCOME = "§x§f§f§b§3§4§7Welcome, ann!";

    private SimulatedMob greeter;
    private SimulatedPlayer ann;

    private void startWithAVisitorAt(double x, Mode mode) throws Exception {
        startWith("greeter", mode);
        greeter = server.world.spawn("greeter", EntityType.VILLAGER, 0, "greeter");
        ann = server.world.join("ann", x);
    }

    @OnEveryServer
    void itTurnsToAVisitorAndWavesAgainAfterItsCooldown(Mode mode) throws Exception {
        startWithAVisitorAt(8, mode);
        server.tick(40);
        assertEquals(List.of(), ticksOf(WAVE));

        ann.x = 4;
        int first = tickUntil(WAVE);
        server.tick(240);
        assertEquals(List.of(first, first + 30 + 200), ticksOf(WAVE));
        expect(ann.messages, WELCOME, WELCOME);
        assertEquals(270, Math.floorMod(Math.round(greeter.yaw), 360));
    }

    @OnEveryServer
    void itNeverWavesAtACorpse(Mode mode) throws Exception {
        startWithAVisitorAt(4, mode);
        int first = tickUntil(WAVE);
        server.tick(40);
        ann.kill();
        server.tick(500);
        assertEquals(List.of(first), ticksOf(WAVE));

        server.world.join("bob", 4);
        tickUntil(WAVE);
    }

    @OnEveryServer
    void itsOwnCorpseDoesNotWave(Mode mode) throws Exception {
        startWithAVisitorAt(8, mode);
        server.tick(10);
        greeter.kill();
        ann.x = 4;
        tickUntil("expired");
        assertEquals(List.of(), ticksOf(WAVE));
    }
}
