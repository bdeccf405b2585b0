package dev.cueline.tests.lifecycle;

import dev.cueline.api.AnimationConflictPolicy;
import dev.cueline.api.AnimationDefinition;
import dev.cueline.api.AnimationPriority;
import dev.cueline.api.CuelineApi;
import dev.cueline.api.PlayRequest;
import dev.cueline.simulation.Mode;
import dev.cueline.simulation.SimulatedMob;
import dev.cueline.simulation.SimulatedPlayer;
import dev.cueline.tests.support.OnEveryServer;
import dev.cueline.tests.support.ServerTest;
import java.util.List;
import org.bukkit.entity.EntityType;
import org.bukkit.event.EventHandler;
import org.bukkit.event.Listener;
import org.bukkit.event.entity.EntityDeathEvent;

class StopOnDeathTest extends ServerTest {
    @OnEveryServer
    void aDeathPreemptsEveryChannelBelowTerminalInANewInstall(Mode mode) throws Exception {
        start(mode);
        CuelineApi.registerAnimation(
                client,
                AnimationDefinition.of(
                        "fall",
                        "fall",
                        8,
                        false,
                        AnimationPriority.TERMINAL,
                        AnimationConflictPolicy.REPLACE,
                        List.of()));
        play(boss, "slam");
        valueOf(on(boss).play(PlayRequest.of("hum").channel("aura")));
        valueOf(on(boss).play(PlayRequest.of("fall").channel("body")));
        server.tick(5);
        boss.kill();
        server.tick(120);
        expect(
                journal.of("key", "stop"),
                "0 boss key windup",
                "0 boss key beat",
                "5 boss stop slam preempted",
                "5 boss stop hum preempted",
                "8 boss stop fall finished");
        expectNothingLeft(mode);
    }

    @OnEveryServer
    void aFileWithoutTheKeyLetsTheDeadPlayOn(Mode mode) throws Exception {
        write("config.yml", "bindings: []");
        start(mode);
        play(boss, "slam");
        server.tick(5);
        boss.kill();
        server.tick(30);
        expect(journal.of("key", "stop"), "0 boss key windup", "12 boss key impact", "30 boss stop slam finished");
    }

    @OnEveryServer
    void aKillWithholdsTheVictimsKeyframeOfTheSameTick(Mode mode) throws Exception {
        start(mode);
        SimulatedMob rival = server.world.spawn("rival", EntityType.ZOMBIE, 0);
        atKeyframe((entity, label) -> {
            if (label.equals("impact")) {
                rival.setHealth(0);
            }
        });
        play(boss, "slam");
        play(rival, "slam");
        server.tick(14);
        expect(
                journal.of("key", "stop"),
                "0 boss key windup",
                "0 rival key windup",
                "12 boss key impact",
                "13 rival stop slam preempted");
    }

    @OnEveryServer
    void aPlayThatAnswersTheDeathIsNotPreempted(Mode mode) throws Exception {
        start(mode);
        server.getPluginManager().registerEvents(new Mourner(), client);
        valueOf(on(boss).play(PlayRequest.of("hum").channel("aura")));
        server.tick(5);
        boss.kill();
        server.tick(31);
        expect(journal.of("stop"), "5 boss stop hum preempted", "35 boss stop slam finished");
    }

    @OnEveryServer
    void aCancelledDeathStopsNothing(Mode mode) throws Exception {
        start(mode);
        play(boss, "slam");
        server.tick(5);
        boss.isDeathCancelled = true;
        boss.kill();
        server.tick(26);
        expect(journal.of("stop"), "30 boss stop slam finished");
    }

    @OnEveryServer
    void aPlayThatAnswersACancelledDeathStopsNothingElse(Mode mode) throws Exception {
        start(mode);
        server.getPluginManager().registerEvents(new Mourner(), client);
        valueOf(on(boss).play(PlayRequest.of("hum").channel("aura")));
        server.tick(5);
        boss.isDeathCancelled = true;
        boss.kill();
        server.tick(31);
        expect(journal.of("stop"), "35 boss stop slam finished");
    }

    @OnEveryServer
    void theDragonsDeathIsOneDeathThoughItLingers(Mode mode) throws Exception {
        start(mode);
        SimulatedMob dragon = server.world.spawn("dragon", EntityType.ENDER_DRAGON, 0);
        play(dragon, "hum");
        server.tick(2);
        dragon.kill();
        dragon.health = 1;
        play(dragon, "slam");
        server.tick(5);
        dragon.health = 0;
        server.tick(26);
        expect(journal.of("stop"), "2 dragon stop hum preempted", "32 dragon stop slam finished");
    }

    @OnEveryServer
    void aDeathsAnimationEndsWithARespawnInTheSameTick(Mode mode) throws Exception {
        start(mode);
        server.getPluginManager().registerEvents(new Mourner(), client);
        SimulatedPlayer ann = server.world.join("ann", 0);
        server.tick(2);
        ann.kill();
        ann.respawn();
        server.tick(2);
        expect(journal.of("stop"), "2 ann stop slam cancelled");
    }

    @OnEveryServer
    void aPlayersSecondDeathStopsThingsToo(Mode mode) throws Exception {
        start(mode);
        SimulatedPlayer ann = server.world.join("ann", 0);
        for (int life = 0; life < 2; life++) {
            play(ann, "hum");
            server.tick(2);
            ann.kill();
            server.tick(3);
            ann.respawn();
        }
        expect(journal.of("stop"), "2 ann stop hum preempted", "7 ann stop hum preempted");
    }

    final class Mourner implements Listener {
        @EventHandler
        public void onDeath(EntityDeathEvent event) {
            play(event.getEntity(), "slam");
        }
    }
}
