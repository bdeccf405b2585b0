package dev.cueline.tests.poses;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import dev.cueline.api.AnimationDefinition;
import dev.cueline.api.AnimationKeyframe;
import dev.cueline.api.Animator;
import dev.cueline.api.CuelineApi;
import dev.cueline.api.PlayRequest;
import dev.cueline.simulation.Mode;
import dev.cueline.simulation.Regions;
import dev.cueline.simulation.SimulatedPlayer;
import dev.cueline.tests.support.OnEveryServer;
import java.util.List;
import java.util.Map;
import java.util.concurrent.CopyOnWriteArrayList;
import org.bukkit.GameMode;
import org.junit.jupiter.api.Test;

/** The sources that need a pose, effects at locators, and root motion from a bone. */
class HitsTest extends SmithTest {
    @OnEveryServer
    void theHammerHurtsWhatIsUnderItOnceOnTheImpactTick(Mode mode) throws Exception {
        startSmith(mode);
        pig("under", 0, 2);
        pig("behind", 0, -2);
        server.world.spawnArmorStand("stand", 0).z = 2;
        SimulatedPlayer ghost = server.world.join("ghost", 0);
        ghost.z = 2;
        ghost.gameMode = GameMode.SPECTATOR;
        defineBlow("hitbox bone=hammer | damage amount=3");
        play(boss, "blow");
        server.tick(12);
        expect(damages(), "4 damage 3.0 by boss to under");
        play(boss, "blow");
        server.tick(12);
        expect(damages(), "4 damage 3.0 by boss to under", "16 damage 3.0 by boss to under");
    }

    @OnEveryServer
    void withoutOnceEachKeyframeSelectsAgainButNeverTheEntityItself(Mode mode) throws Exception {
        startSmith(mode);
        pig("under", 0, 2);
        defineBlow("hitbox bone=tip radius=3 once=false | damage amount=0");
        play(boss, "blow");
        server.tick(6);
        expect(damages(), "4 damage 0.0 by boss to under", "5 damage 0.0 by boss to under");
    }

    @OnEveryServer
    void thePoseFollowsTheBodysYawAndScale(Mode mode) throws Exception {
        startSmith(mode);
        boss.yaw = 90;
        boss.headYaw = mode == Mode.SPIGOT ? 90f : 0f;
        boss.scale = 2;
        pig("under", -4, 0);
        pig("ahead of the head", 0, 4);
        defineBlow("hitbox bone=hammer | damage amount=3");
        play(boss, "blow");
        server.tick(12);
        expect(damages(), "4 damage 3.0 by boss to under");
        expectAt(server.world.effectPlaces.get(0), -4, 66, 0);
    }

    @OnEveryServer
    void anEffectAndAnActionAreAtTheirLocator(Mode mode) throws Exception {
        startSmith(mode);
        defineBlow("at bone=TIP | play_sound sound=clang");
        play(boss, "blow");
        server.tick(5);
        expect(server.happenings.stream().sorted().toList(), "4 particle 1 FLAME at 0", "4 sound minecraft:clang at 0");
        server.world.effectPlaces.forEach(place -> expectAt(place, 0, 65, 2));
    }

    @OnEveryServer
    void anEffectWhoseLocatorIsMissingIsAtTheFeet(Mode mode) throws Exception {
        write("animations/smith.bbmodel", smith().replace("\"locator\": \"tip\"", "\"locator\": \"lost\""));
        start(mode);
        expectWarnings("no bone or locator `lost`");
        play(boss, "smith/strike");
        server.tick(5);
        expectAt(server.world.effectPlaces.get(0), 0, 64, 0);
    }

    @OnEveryServer
    void aCorpseKeepsItsScale(Mode mode) throws Exception {
        startSmith(mode);
        boss.scale = 2;
        boss.kill();
        server.tick(1);
        valueOf(on(boss).play(PlayRequest.of("strike").speed(0.125)));
        server.tick(40);
        expectAt(server.world.effectPlaces.get(0), 0, 66, 4);
    }

    @OnEveryServer
    void aBlocksModelStandsOnItsFloor(Mode mode) throws Exception {
        startSmith(mode);
        pig("under", 10.5, 2.5);
        defineBlow("hitbox bone=hammer | damage amount=3");
        Animator anvil = CuelineApi.blockAnimator(client, server.world.getBlockAt(server.world.at(10, 63)));
        valueOf(anvil.setModel("smith"));
        valueOf(anvil.play(PlayRequest.of("blow")));
        server.tick(12);
        expect(damages(), "4 damage 3.0 to under");
        expectAt(server.world.effectPlaces.get(0), 10.5, 64, 2.5);
    }

    @OnEveryServer
    void aConeNeedsNoModelAndGivesTheNearestFirst(Mode mode) throws Exception {
        start(mode);
        pig("far", 1, 4);
        pig("near", 0, 2);
        pig("beside", 3, 1);
        pig("beyond", 0, 6);
        fire("cone radius=5 angle=90 | damage amount=1");
        expect(damages(), "0 damage 1.0 by boss to near", "0 damage 1.0 by boss to far");
    }

    @OnEveryServer
    void aMistakeGivesOneWarning(Mode mode) throws Exception {
        startSmith(mode);
        defineBlow("hitbox bone=hamer | damage amount=3");
        server.warnings.clear();
        play(boss, "blow");
        server.tick(12);
        expectWarnings("`hitbox bone=hamer | damage amount=3`: cannot find `hamer`");

        define("wave", 9, true, AnimationKeyframe.of(1, "at bone=tip | ignite", ""));
        play(pig("plain", 5, 0), "wave");
        server.tick(30);
        expectWarnings("no model with bones");
    }

    @OnEveryServer
    void aBadBoneValueIsLoggedOnceAndOnlyWhenAsked(Mode mode) throws Exception {
        write("animations/smith.bbmodel", smith().replace("\"z\": -32", "\"z\": \"1 +\""));
        start(mode);
        valueOf(on(boss).setModel("smith"));
        for (int round = 0; round < 2; round++) {
            play(boss, "lunge");
            server.tick(2);
            expectWarnings();
            server.at(0, () -> valueOf(on(boss).pose().locate("tip")));
            assertEquals(1 - round, server.warnings.size(), server.warnings::toString);
            server.warnings.clear();
        }
    }

    @OnEveryServer
    void aPluginsStageKeepsItsName(Mode mode) throws Exception {
        startSmith(mode);
        List<Map<String, String>> calls = new CopyOnWriteArrayList<>();
        for (String name : List.of("hitbox", "cone", "at")) {
            assertTrue(CuelineApi.registerAction(client, name, call -> calls.add(call.arguments()))
                    .active());
        }
        fire("hitbox bone=hammer | cone size=3 | at noon");
        assertEquals(List.of(Map.of("bone", "hammer"), Map.of("size", "3"), Map.of("", "noon")), calls);
    }

    @OnEveryServer
    void aBoneMovesTheEntityAsFarWhateverItsScale(Mode mode) throws Exception {
        startSmith(mode);
        boss.scale = 2;
        AnimationDefinition.builder("dash")
                .clip("smith/lunge")
                .rootMotion("root")
                .register(client);
        play(boss, "dash");
        server.tick(3);
        assertEquals(0.2, boss.velocity.getZ(), 1e-3);
    }

    @Test
    void onFoliaAHitStopsAtTheEdgeOfItsRegion() throws Exception {
        startSmith(Mode.FOLIA);
        double edge = Regions.STRIP_BLOCKS / 2.0;
        boss.teleport(edge - 1, 0);
        boss.yaw = -90;
        pig("abroad", edge + 1, 0);
        defineBlow("hitbox bone=hammer | damage amount=3");
        play(boss, "blow");
        server.tick(12);
        expect(damages());
        assertTrue(server.happenings.stream().anyMatch(line -> line.endsWith("FLAME at " + Math.round(boss.x + 2))));
    }
}
