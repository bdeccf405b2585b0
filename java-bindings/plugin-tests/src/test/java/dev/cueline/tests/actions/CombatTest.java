package dev.cueline.tests.actions;

import static org.junit.jupiter.api.Assertions.assertEquals;

import dev.cueline.simulation.DamageRules;
import dev.cueline.simulation.Mode;
import dev.cueline.simulation.SimulatedPlayer;
import dev.cueline.tests.support.OnEveryServer;
import dev.cueline.tests.support.ServerTest;
import java.util.List;
import java.util.stream.Stream;
import org.bukkit.GameMode;
import org.bukkit.event.EventHandler;
import org.bukkit.event.Listener;
import org.bukkit.event.entity.EntityRegainHealthEvent;

/** Damage, healing and knockback under the game's rules. */
class CombatTest extends ServerTest {

    private static final String PLAYERS = "nearby_players radius=5 | ";

    /** Halves each healing, and cancels those above 10. */
    public static final class HealingRules implements Listener {
        @EventHandler
        public void onRegain(EntityRegainHealthEvent event) {
            event.setCancelled(event.getAmount() > 10);
            event.setAmount(event.getAmount() / 2);
        }
    }

    @OnEveryServer
    void aComboLandsEveryHitOnlyIfItIgnoresImmunity(Mode mode) throws Exception {
        start(mode);
        SimulatedPlayer ann = server.world.join("ann", 2);
        fire(PLAYERS + "damage amount=3 | after 2 | damage amount=3 | after 2 | damage amount=4");
        server.tick(30);
        assertEquals(16, ann.health);
        fire(
                PLAYERS
                        + "damage amount=3 | after 2 | damage amount=3 ignore_immunity=true | after 2 | damage amount=4 ignore_immunity=true");
        server.tick(5);
        assertEquals(6, ann.health);
    }

    @OnEveryServer
    void aCancelledHitLeavesTheTargetItsImmunity(Mode mode) throws Exception {
        start(mode);
        SimulatedPlayer ann = server.world.join("ann", 2);
        ann.hit(5, null);
        ann.damageRules.areHitsCancelled = true;
        fire(PLAYERS + "damage amount=3 ignore_immunity=true");
        ann.damageRules.areHitsCancelled = false;
        ann.hit(4, null);
        assertEquals(3, server.happenings.size());
        assertEquals(15, ann.health);
    }

    @OnEveryServer
    void damageOfATypeIsStillTheCastersAndScalesWithDifficulty(Mode mode) throws Exception {
        start(mode);
        SimulatedPlayer ann = server.world.join("ann", 2);
        ann.damageRules.difficulty = DamageRules.Difficulty.HARD;
        fire(PLAYERS + "damage amount=6 type=MAGIC");
        fire("damage amount=1 type=minecraft:magic");
        fire("damage amount=1 type=sarcasm");
        expect(
                server.happenings,
                "0 damage 6.0 of minecraft:magic by boss to ann",
                "1 damage 1.0 of minecraft:magic to boss");
        assertEquals(11, ann.health);
        expectWarnings("no damage type `sarcasm`");
    }

    @OnEveryServer
    void otherPluginsCanChangeOrCancelHealing(Mode mode) throws Exception {
        start(mode);
        server.getPluginManager().registerEvents(new HealingRules(), client);
        boss.health = 5;
        fire("heal amount=4");
        assertEquals(7, boss.health);
        fire("heal amount=12");
        assertEquals(7, boss.health);
    }

    @OnEveryServer
    void knockbackSparesCreativePlayersAndYieldsToResistance(Mode mode) throws Exception {
        start(mode);
        SimulatedPlayer bare = server.world.join("bare", 1);
        SimulatedPlayer armoured = server.world.join("armoured", 2);
        SimulatedPlayer rooted = server.world.join("rooted", 3);
        SimulatedPlayer builder = server.world.join("builder", 4);
        armoured.knockbackResistance = 0.25;
        rooted.knockbackResistance = 1;
        builder.gameMode = GameMode.CREATIVE;
        fire(PLAYERS + "knockback strength=2 up=1");
        assertEquals(
                List.of("2.0 1.0", "1.5 0.75", "0.0 0.0", "0.0 0.0"),
                Stream.of(bare, armoured, rooted, builder)
                        .map(it -> it.velocity.getX() + " " + it.velocity.getY())
                        .toList());
    }

    @OnEveryServer
    void aCasterLeapsWhateverItsResistance(Mode mode) throws Exception {
        start(mode);
        boss.knockbackResistance = 1;
        fire("self | knockback strength=2 up=1");
        assertEquals(List.of(1.0, 2.0), List.of(boss.velocity.getY(), boss.velocity.getZ()));
    }
}
