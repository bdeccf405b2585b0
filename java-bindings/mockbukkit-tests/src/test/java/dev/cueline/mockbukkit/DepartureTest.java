package dev.cueline.mockbukkit;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import dev.cueline.api.AnimationKeyframe;
import dev.cueline.api.AnimationPriority;
import dev.cueline.api.PlayRequest;
import dev.cueline.mockbukkit.support.PluginTest;
import dev.cueline.mockbukkit.support.TestPlayer;
import org.bukkit.Location;
import org.bukkit.World;
import org.bukkit.entity.Entity;
import org.bukkit.entity.ItemDisplay;
import org.bukkit.event.EventPriority;
import org.bukkit.event.Listener;
import org.bukkit.event.entity.EntityDeathEvent;
import org.junit.jupiter.api.Test;

/** What becomes of playbacks when their entity dies or leaves. */
class DepartureTest extends PluginTest {
    private void expectSlamEndsAt(Entity entity, Runnable departure) {
        play(entity, "slam");
        tick(5);
        departure.run();
        tick(120);
        expectFragments(journal.of("key", "stop", "expired"), "0 key windup", "stop slam entity_removed");
        assertEquals(
                "Entities and blocks: 0, awake: 0",
                command(joinOperator(), "stats").getFirst());
    }

    /** MockBukkit takes a removed mob's health to 0, so only the removal's cause tells it from a corpse. */
    @Test
    void aRemovedMobIsNoCorpseEvenWithoutHealth() {
        expectSlamEndsAt(boss, boss::remove);
    }

    @Test
    void aRemovedDisplayStops() {
        Entity display = world.spawn(at(3, 0), ItemDisplay.class);
        expectSlamEndsAt(display, display::remove);
    }

    @Test
    void aPlayerWhoQuitsStops() {
        TestPlayer ann = join("Ann", at(3, 0));
        expectSlamEndsAt(ann, ann::disconnect);
    }

    @Test
    void theMobsOfAnUnloadedWorldStop() {
        World arena = server.addSimpleWorld("arena");
        expectSlamEndsAt(spawn(new Location(arena, 0, 64, 0)), () -> assertTrue(server.unloadWorld(arena, false)));
    }

    @Test
    void aTeleportToAnotherWorldLosesNoTick() {
        play(boss, "slam");
        tick(5);
        assertTrue(boss.teleport(new Location(server.addSimpleWorld("arena"), 0, 64, 0)));
        tick(30);
        expect(journal.of("key", "stop"), "0 key windup", "12 key impact", "30 stop slam finished");
    }

    private double healthLeftByTheAuraOfADeadBoss() {
        TestPlayer ann = join("Ann", at(2, 0));
        define(
                "aura",
                10,
                true,
                AnimationPriority.AMBIENT,
                AnimationKeyframe.of(0, "nearby_players radius=4 | damage amount=1", "burn"));
        valueOf(on(boss).play(PlayRequest.of("aura").channel("aura")));
        tick(5);
        boss.setHealth(0);
        tick(20);
        boss.removeCorpse();
        tick(100);
        return ann.getHealth();
    }

    @Test
    void onANewInstallADeathEndsADamagingAura() {
        assertEquals(19, healthLeftByTheAuraOfADeadBoss());
        expect(journal.of("stop"), "5 stop aura preempted");
    }

    @Test
    void withAConfigThatLacksStopOnDeathTheAuraLastsAsLongAsTheCorpse() throws Exception {
        install("config.yml", "bindings: []");
        assertEquals(9, healthLeftByTheAuraOfADeadBoss());
        expect(journal.of("stop"), "106 stop aura entity_removed");
    }

    @Test
    void aTerminalAnimationOutlastsTheDeathAndTheBody() {
        define("collapse", 60, false, AnimationPriority.TERMINAL, key(50, "dust"));
        play(boss, "collapse");
        tick(1);
        boss.setHealth(0);
        tick(20);
        boss.removeCorpse();
        tick(50);
        expect(journal.of("key", "stop"), "50 key dust", "60 stop collapse finished");
    }

    @Test
    void aDeathThatAPluginCancelsStopsNothing() {
        server.getPluginManager()
                .registerEvent(
                        EntityDeathEvent.class,
                        new Listener() {},
                        EventPriority.NORMAL,
                        (listener, event) -> {
                            ((EntityDeathEvent) event).setReviveHealth(10);
                            ((EntityDeathEvent) event).setCancelled(true);
                        },
                        client);
        play(boss, "slam");
        tick(5);
        boss.setHealth(0);
        tick(30);
        expect(journal.of("key", "stop"), "0 key windup", "12 key impact", "30 stop slam finished");
    }
}
