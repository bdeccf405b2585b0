package dev.cueline.tests.jobs;

import static org.junit.jupiter.api.Assertions.assertEquals;

import dev.cueline.simulation.ItemLooks;
import dev.cueline.simulation.Mode;
import dev.cueline.simulation.SimulatedEntity;
import dev.cueline.simulation.SimulatedMob;
import dev.cueline.simulation.SimulatedPlayer;
import dev.cueline.tests.support.OnEveryServer;
import java.util.List;
import org.bukkit.Material;
import org.bukkit.entity.EntityType;
import org.bukkit.event.player.PlayerAnimationType;
import org.bukkit.inventory.EquipmentSlot;
import org.bukkit.inventory.ItemStack;

@SuppressWarnings("NullAway.Init")
class WeaponTest extends JobTest {
    private static final ItemStack KATANA = ItemLooks.item(Material.IRON_SWORD, null, 7f);

    private SimulatedPlayer ann;
    private SimulatedMob foe;

    private void startHolding(ItemStack item, Mode mode) throws Exception {
        startWith("weapon", mode);
        ann = server.world.join("ann", 0);
        foe = server.world.spawn("foe", EntityType.ZOMBIE, 0);
        foe.z = 1.8;
        ann.mainHand = item;
        server.tick(5);
    }

    private void swing() {
        ann.swing(PlayerAnimationType.ARM_SWING);
    }

    private void useFor(int ticks) {
        ann.rightClick();
        ann.startUsing(EquipmentSlot.HAND);
        server.tick(ticks);
        ann.usedHand = null;
    }

    @OnEveryServer
    void threeSwingsGiveThreeHitsWithNoTickBetweenTheCuts(Mode mode) throws Exception {
        startHolding(KATANA, mode);
        for (int swings = 0; swings < 3; swings++) {
            swing();
            server.tick(6);
        }
        server.tick(20);
        int first = ticksOf("play first_cut").get(0);
        assertEquals(List.of(first + 8), ticksOf("stop first_cut finished"));
        assertEquals(List.of(first + 8), ticksOf("play second_cut"));
        assertEquals(List.of(first + 16), ticksOf("stop second_cut finished"));
        assertEquals(List.of(first + 16), ticksOf("play last_cut"));
        assertEquals(List.of(first + 4, first + 12, first + 22), ticksOf("by ann to foe"));
        assertEquals(20 - 3 - 3 - 5, foe.health);
    }

    @OnEveryServer
    void aSneakingRightClickDodgesBackwardsAndThenCoolsDown(Mode mode) throws Exception {
        startHolding(KATANA, mode);
        ann.flags.add(SimulatedEntity.Flag.SNEAKING);
        server.tick(1);
        ann.rightClick();
        tickUntil("play backstep");
        server.tick(3);
        assertEquals(-0.5, ann.velocity.getZ(), 1e-4);
        assertEquals(0, ann.velocity.getX(), 1e-4);

        server.tick(10);
        ann.rightClick();
        server.tick(30);
        assertEquals(1, ticksOf("play backstep").size());
        ann.rightClick();
        tickUntil("play backstep");
    }

    @OnEveryServer
    void onlyAFullChargeThrustsWhenItIsLetGo(Mode mode) throws Exception {
        startHolding(KATANA, mode);
        foe.z = 3.5;
        useFor(15);
        server.tick(20);
        assertEquals(20, foe.health);

        useFor(40);
        assertEquals(20, foe.health);
        server.tick(40);
        assertEquals(1, ticksOf("play charged_thrust").size());
        assertEquals(10, foe.health);
    }

    @OnEveryServer
    void anotherSwordHasNoneOfTheMoves(Mode mode) throws Exception {
        startHolding(ItemLooks.item(Material.IRON_SWORD, null, 8f), mode);
        swing();
        useFor(30);
        ann.flags.add(SimulatedEntity.Flag.SNEAKING);
        ann.rightClick();
        server.tick(30);
        expect(journal.lines);

        ann.mainHand = KATANA;
        tickUntil("play idle");
        swing();
        tickUntil("by ann to foe");
    }

    @OnEveryServer
    void puttingItAwayEndsACutAndLosesACharge(Mode mode) throws Exception {
        startHolding(KATANA, mode);
        swing();
        tickUntil("play first_cut");
        ann.mainHand = new ItemStack(Material.IRON_SWORD);
        server.tick(10);
        swing();
        server.tick(30);

        ann.mainHand = KATANA;
        ann.startUsing(EquipmentSlot.HAND);
        tickUntil("key charged");
        ann.usedHand = null;
        ann.mainHand = new ItemStack(Material.BREAD);
        server.tick(30);
        ann.mainHand = KATANA;
        server.tick(30);
        assertEquals(20, foe.health);
    }
}
