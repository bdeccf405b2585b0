package dev.cueline.tests.poses;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertTrue;

import dev.cueline.simulation.Mode;
import dev.cueline.simulation.SimulatedPlayer;
import dev.cueline.tests.support.OnEveryServer;
import java.util.List;
import java.util.stream.Collectors;
import org.bukkit.Location;
import org.bukkit.Particle;
import org.junit.jupiter.api.Test;

/** {@code /cueline show}. */
class ShowTest extends SmithTest {
    private static List<Location> dots(SimulatedPlayer player, int rgb) {
        return player.particles.stream()
                .filter(it -> it.data() instanceof Particle.DustOptions dust
                        && dust.getColor().asRGB() == rgb)
                .map(SimulatedPlayer.SeenParticle::place)
                .toList();
    }

    @OnEveryServer
    void theOperatorAloneSeesCubesLocatorsAndTheSweep(Mode mode) throws Exception {
        startSmith(mode);
        boss.yaw = 90;
        SimulatedPlayer ann = server.world.join("ann", 5);
        SimulatedPlayer bob = server.world.join("bob", 5);
        assertTrue(command(ann, "show boss").get(0).startsWith("Showing for 30 s"));
        server.tick(4);
        expectAt(dots(ann, 0x00FF00).get(0), 0, 67, 0);
        assertFalse(dots(ann, 0xFFFFFF).isEmpty());
        assertTrue(dots(ann, 0xFFFFFF).stream()
                .allMatch(it -> Math.abs(it.getY() - 66.75) < 0.251 && Math.abs(it.getX()) < 0.251));
        assertEquals(List.of(), dots(ann, 0xFF0000));
        expect(server.happenings);

        defineBlow("hitbox bone=hammer | damage amount=3");
        play(boss, "blow");
        server.tick(10);
        assertTrue(dots(ann, 0xFF0000).stream().anyMatch(it -> it.getX() < -1 && it.getY() > 66), "halfway down");
        expectAt(dots(ann, 0x00FF00).get(dots(ann, 0x00FF00).size() - 1), -2, 65, 0);
        assertTrue(bob.particles.isEmpty());
    }

    @OnEveryServer
    void itEndsWhenRepeatedOrInTimeAndLeavesNoTask(Mode mode) throws Exception {
        start(mode);
        SimulatedPlayer ann = server.world.join("ann", 5);
        assertTrue(command(ann, "show boss").get(1).contains("no model with bones"));
        server.tick(4);
        expect(command(ann, "show boss"), "No longer showing it.");
        expectNothingLeft(mode);

        command(ann, "show boss 1");
        fire("cone radius=4 angle=60 | ignite");
        server.tick(22);
        assertFalse(dots(ann, 0xFF0000).isEmpty());
        expectNothingLeft(mode);
    }

    @OnEveryServer
    void aHugeModelCostsNoMoreParticlesEvenFromAnotherRegion(Mode mode) throws Exception {
        startSmith(mode);
        boss.scale = 16;
        SimulatedPlayer ann = server.world.join("ann", 5);
        command(ann, "show boss");
        ann.teleport(FAR_X, 0);
        defineBlow("hitbox bone=tip radius=9 | ignite");
        play(boss, "blow");
        server.tick(12);
        long most = ann.particles.stream()
                .collect(Collectors.groupingBy(SimulatedPlayer.SeenParticle::tick, Collectors.counting()))
                .values()
                .stream()
                .max(Long::compare)
                .orElseThrow();
        assertTrue(most > 500 && most <= 600, () -> most + " in a tick");
    }

    @Test
    void itIsRefusedToTheConsoleAndWithoutThePermission() throws Exception {
        startSmith(Mode.PAPER);
        SimulatedPlayer ann = server.world.join("ann", 5);
        expect(command(server.console, "show boss"), "Refused: only a player can see particles");
        expect(command(ann, "show boss 0"), "Refused: the seconds must be from 1 to 3600, not `0`");
        ann.permissions = permission -> !permission.equals("cueline.command.show");
        expect(command(ann, "show boss"), "You lack the permission cueline.command.show.");
    }
}
