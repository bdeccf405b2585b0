package dev.cueline.tests.lifecycle;

import static org.junit.jupiter.api.Assertions.assertTrue;

import dev.cueline.api.PlayRequest;
import dev.cueline.simulation.Mode;
import dev.cueline.simulation.SimulatedMob;
import dev.cueline.simulation.SimulatedPlayer;
import dev.cueline.tests.support.OnEveryServer;
import dev.cueline.tests.support.ServerTest;
import java.util.List;
import java.util.UUID;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;

/** A copied world has entities with the ids of the original's, and an entity keeps its id from world to world. */
class IdentityTest extends ServerTest {
    @OnEveryServer
    void twinsPlayAndAreRemovedApart(Mode mode) throws Exception {
        start(mode);
        SimulatedMob twin = server.createWorld("copy").reload(boss);
        play(boss, "slam");
        play(twin, "hum");
        server.tick(3);
        twin.remove();
        server.tick(28);
        expect(journal.of("stop"), "3 boss stop hum entity_removed", "30 boss stop slam finished");
        expectNothingLeft(mode);
    }

    @OnEveryServer
    void aHitOnOneTwinDoesNotHurtTheOther(Mode mode) throws Exception {
        write("animations/flinch.yml", "main: {states: {flinch: {animation: idle, when: q.hurt}}}");
        start(mode);
        SimulatedMob twin = server.createWorld("copy").reload(boss);
        valueOf(on(boss).attach("flinch", "example_golem"));
        server.tick(2);
        twin.hit(1, null);
        server.tick(2);
        boss.hit(1, null);
        server.tick(1);
        expect(journal.of("play"), "4 boss play idle");
    }

    @ParameterizedTest
    @EnumSource(names = {"SPIGOT", "PAPER"})
    void aClipsCommandFindsTheTwinThatItsIdDoesNot(Mode mode) throws Exception {
        write("config.yml", "allowed-commands: [say]");
        write("animations/herald.animation.json", """
                {"format_version": "1.8.0", "animations": {"animation.herald.cry": {"animation_length": 1,
                  "timeline": {"0.0": "/say hi"}}}}
                """);
        start(mode);
        SimulatedMob twin = server.createWorld("copy").reload(boss);
        twin.x = 5;
        for (SimulatedMob herald : List.of(boss, twin)) {
            play(herald, "herald/cry");
        }
        server.tick(1);
        UUID id = boss.getUniqueId();
        long high = id.getMostSignificantBits();
        long low = id.getLeastSignificantBits();
        expect(
                server.happenings,
                "0 command minecraft:execute as " + id + " at @s run say hi",
                "0 command minecraft:execute in minecraft:copy as @e[x=5.000,y=64.000,z=0.000,distance=..1,nbt={UUID:[I;%d,%d,%d,%d]}] at @s run say hi"
                        .formatted((int) (high >> 32), (int) high, (int) (low >> 32), (int) low));
    }

    @OnEveryServer
    void aPlaybackFollowsAMobToAnotherWorld(Mode mode) throws Exception {
        start(mode);
        play(boss, "slam");
        server.tick(3);
        boss.teleport(server.createWorld("nether"), FAR_X, 0);
        server.tick(9);
        assertTrue(on(boss).stop("slam"));
        expectNothingLeft(mode);
        expect(journal.of("stop"), "12 boss stop slam cancelled");
    }

    @OnEveryServer
    void theObjectOfAPlayersEarlierVisitIsGone(Mode mode) throws Exception {
        start(mode);
        SimulatedPlayer ann = server.world.join("ann", 0);
        ann.kill();
        ann.quit();
        server.world.rejoin(ann);
        server.at(
                0,
                () -> assertTrue(
                        on(ann).play(PlayRequest.of("hum")).optionalValue().isEmpty()));
        expectNothingLeft(mode);
    }
}
