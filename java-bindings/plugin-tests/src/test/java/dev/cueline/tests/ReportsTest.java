package dev.cueline.tests;

import static org.junit.jupiter.api.Assertions.assertEquals;

import dev.cueline.api.AnimationLoopMode;
import dev.cueline.api.PlayRequest;
import dev.cueline.simulation.Mode;
import dev.cueline.simulation.SimulatedMob;
import dev.cueline.simulation.SimulatedPlayer;
import dev.cueline.tests.support.OnEveryServer;
import dev.cueline.tests.support.ServerTest;
import java.util.List;
import org.bukkit.entity.EntityType;

/** Faults that users of other animation libraries have reported, each as the behaviour that they wanted. */
class ReportsTest extends ServerTest {
    private void attachMob(Mode mode) throws Exception {
        write("animations/ogre.yml", """
                models:
                  ogre:
                    idle: {duration: 10, loop: loop, keyframes: [{tick: 3, label: breath}]}
                    walk: {duration: 10, loop: loop}
                    attack: {duration: 6, keyframes: [{tick: 2, action: "nearby_players radius=3 | damage amount=1"}]}
                """);
        start(mode);
        valueOf(on(boss).attach("mob", "ogre"));
    }

    @OnEveryServer
    void theFallbackStatesKeyframesFireOnEveryLoopWhoeverIsWatching(Mode mode) throws Exception {
        attachMob(mode);
        server.tick(10);
        SimulatedPlayer viewer = server.world.join("ann", 5);
        server.tick(10);
        viewer.quit();
        server.tick(10);
        expect(journal.of("key"), "3 boss key breath", "13 boss key breath", "23 boss key breath");
    }

    @OnEveryServer
    void thePlayAndKeyframeZeroComeTogetherAndOnce(Mode mode) throws Exception {
        start(mode);
        play(boss, "slam");
        server.tick(5);
        expect(journal.lines, "0 boss play slam", "0 boss key windup");
    }

    @OnEveryServer
    void aPlayOverridesTheLoopModeAndLoopsAndHoldsCanBeStopped(Mode mode) throws Exception {
        start(mode);
        for (AnimationLoopMode loop : List.of(AnimationLoopMode.ONCE, AnimationLoopMode.LOOP, AnimationLoopMode.HOLD)) {
            SimulatedMob mob = server.world.spawn(loop.name(), EntityType.PIG, 0);
            valueOf(on(mob).play(PlayRequest.of("hum").loopMode(loop)));
            server.tick(15);
            assertEquals(loop != AnimationLoopMode.ONCE, on(mob).stop("hum"));
        }
        server.tick(1);
        expect(
                journal.of("key", "stop"),
                "0 ONCE key beat",
                "10 ONCE stop hum finished",
                "15 LOOP key beat",
                "25 LOOP key beat",
                "30 LOOP stop hum cancelled",
                "30 HOLD key beat",
                "45 HOLD stop hum cancelled");
    }

    @OnEveryServer
    void keyframesAreSortedAndTiesKeepTheirOrder(Mode mode) throws Exception {
        write(
                "animations/mixed.yml",
                "animations: {mixed: {duration: 9, keyframes: [{tick: 5, label: z}, {tick: 2, label: b}, {tick: 2, label: a}]}}");
        start(mode);
        play(boss, "mixed");
        server.tick(6);
        expect(journal.of("key"), "2 boss key b", "2 boss key a", "5 boss key z");
    }

    @OnEveryServer
    void playbacksOfOneDefinitionAreIndependentAndTellTheirPositions(Mode mode) throws Exception {
        start(mode);
        play(boss, "slam");
        server.tick(4);
        play(server.world.spawn("twin", EntityType.PIG, 0), "slam");
        server.tick(13);
        expect(journal.of("key"), "0 boss key windup", "4 twin key windup", "12 boss key impact", "16 twin key impact");
        assertEquals(16, on(boss).playing().get(0).positionTicks());
    }

    @OnEveryServer
    void aStopAndAPlayInOneTickApplyInOrder(Mode mode) throws Exception {
        start(mode);
        play(boss, "hum");
        server.tick(3);
        on(boss).stop("hum");
        play(boss, "hum");
        server.tick(1);
        expect(
                journal.lines,
                "0 boss play hum",
                "0 boss key beat",
                "3 boss stop hum cancelled",
                "3 boss play hum",
                "3 boss key beat");
    }

    @OnEveryServer
    void walkingEndsOnTheStepThatTheMobHalts(Mode mode) throws Exception {
        attachMob(mode);
        for (int tick = 0; tick < 3; tick++) {
            boss.x = 0.2 * tick;
            server.tick(1);
        }
        server.tick(1);
        expect(journal.of("state"), "0 boss state idle", "1 boss state walk", "3 boss state idle");
    }

    @OnEveryServer
    void aMobsHitDrivesItsAttackWhoseOwnDamageDoesNot(Mode mode) throws Exception {
        attachMob(mode);
        SimulatedPlayer victim = server.world.join("ann", 1);
        server.tick(1);
        // Weaker than the attack's own damage, which the victim's immunity would otherwise swallow.
        victim.hit(0.5, boss);
        server.tick(30);
        expect(journal.of("play"), "0 boss play idle", "1 boss play attack", "7 boss play idle");
        assertEquals(19, victim.health);
    }

    @OnEveryServer
    void aOneShotDoesNotRestartWhileItsConditionHoldsAndNoBlendAddsNoTick(Mode mode) throws Exception {
        write("animations/flinch.yml", """
                main:
                  states:
                    flinch: {animation: twitch, when: q.is_on_fire, inTick: 0}
                    idle: {animation: rest, inTick: 0}
                """);
        write(
                "animations/imp.yml",
                "models: {imp: {rest: {duration: 9, loop: loop}, twitch: {duration: 4, keyframes: [{tick: 0, label: start}]}}}");
        start(mode);
        valueOf(on(boss).attach("flinch", "imp"));
        server.tick(2);
        boss.fireTicks = 100;
        server.tick(20);
        expect(journal.of("play", "key"), "0 boss play rest", "2 boss play twitch", "2 boss key start");
    }

    @OnEveryServer
    void keyframesAtFractionsOfATickAllFire(Mode mode) throws Exception {
        write("animations/fine.animation.json", """
                {"format_version": "1.8.0", "animations": {"animation.fine.a": {"animation_length": 0.5,
                  "timeline": {"0.01": "cue:a", "0.03": "cue:b", "0.15": "cue:c", "0.4167": "cue:d"}}}}
                """);
        start(mode);
        play(boss, "fine/a");
        server.tick(11);
        expect(journal.of("key"), "1 boss key a", "1 boss key b", "3 boss key c", "9 boss key d");
    }

    @OnEveryServer
    void theTernaryBindsLooserThanAComparison(Mode mode) throws Exception {
        start(mode);
        on(boss).setVariable("a", 2);
        fire("where v.a == 1 ? 2 : 0 | play_sound sound=wrong");
        fire("where v.a == 2 ? 1 : 0 | play_sound sound=right");
        expect(server.happenings, "1 sound minecraft:right at 0");
    }
}
