package dev.cueline.tests.players;

import static org.junit.jupiter.api.Assertions.assertEquals;

import dev.cueline.api.CuelineApi;
import dev.cueline.simulation.ItemLooks;
import dev.cueline.simulation.Mode;
import dev.cueline.simulation.SimulatedPlayer;
import dev.cueline.tests.support.OnEveryServer;
import dev.cueline.tests.support.ServerTest;
import java.io.IOException;
import java.nio.file.Files;
import java.util.List;
import java.util.concurrent.atomic.AtomicInteger;
import org.bukkit.Material;
import org.bukkit.entity.Entity;
import org.bukkit.event.Cancellable;
import org.bukkit.event.block.Action;
import org.bukkit.event.player.PlayerAnimationEvent;
import org.bukkit.event.player.PlayerAnimationType;
import org.bukkit.event.player.PlayerDropItemEvent;
import org.bukkit.event.player.PlayerEvent;
import org.bukkit.event.player.PlayerInteractAtEntityEvent;
import org.bukkit.event.player.PlayerInteractEntityEvent;
import org.bukkit.event.player.PlayerInteractEvent;
import org.bukkit.event.player.PlayerSwapHandItemsEvent;
import org.bukkit.inventory.EquipmentSlot;
import org.bukkit.inventory.ItemStack;
import org.bukkit.inventory.meta.ItemMeta;
import org.jspecify.annotations.Nullable;

/** What a controller learns of a player's items and keys. */
@SuppressWarnings("NullAway.Init")
class HandsTest extends ServerTest {
    private SimulatedPlayer ann;

    /** Changes state in each step in which the condition holds. */
    private void watch(Entity entity, String condition) throws IOException {
        valueOf(CuelineApi.loadFiles(
                client, Files.writeString(folder.resolve("probe.yml"), """
                probe:
                  layers: [{name: main, default: even}]
                  states: [{name: even, clip: idle}, {name: odd, clip: idle}]
                  transitions:
                    - {from: even, to: odd, condition: "%s"}
                    - {from: odd, to: even, condition: "%s"}
                """.formatted(condition, condition))));
        valueOf(on(entity).attach("probe", "example_golem"));
        server.tick(5);
    }

    private void join(Mode mode) throws Exception {
        start(mode);
        ann = server.world.join("ann", 0);
    }

    /** In how many of the steps during the input and the three after it the condition held. */
    private int stepsHeld(Runnable input) {
        journal.lines.clear();
        input.run();
        server.tick(3);
        return journal.of("state").size();
    }

    private <E extends PlayerEvent & Cancellable> void raiseCancelled(E event) {
        event.setCancelled(true);
        ann.raise(event);
    }

    private void swing() {
        ann.swing(PlayerAnimationType.ARM_SWING);
    }

    @OnEveryServer
    void aRightClickIsOnePulseWhateverItHits(Mode mode) throws Exception {
        join(mode);
        watch(ann, "q.right_click");
        assertEquals(1, stepsHeld(ann::rightClick));
        assertEquals(1, stepsHeld(() -> ann.raise(new PlayerInteractEvent(ann, Action.RIGHT_CLICK_BLOCK))));
        assertEquals(
                1,
                stepsHeld(() -> {
                    ann.raise(new PlayerInteractAtEntityEvent(ann, boss));
                    ann.raise(new PlayerInteractEntityEvent(ann, boss));
                    server.tick(1);
                    ann.rightClick();
                }),
                "its packets fall into two ticks");
        assertEquals(2, stepsHeld(() -> {
            ann.rightClick();
            server.tick(2);
            ann.rightClick();
        }));
        assertEquals(0, stepsHeld(() -> ann.raise(new PlayerInteractEvent(ann, Action.LEFT_CLICK_AIR))));
        assertEquals(0, stepsHeld(() -> ann.raise(new PlayerInteractEvent(ann, Action.PHYSICAL))));
    }

    @OnEveryServer
    void dropsAndSwapsArePulsesUnlessCancelled(Mode mode) throws Exception {
        join(mode);
        watch(ann, "q.drop_item");
        assertEquals(List.of(1, 0), List.of(stepsHeld(ann::dropItem), stepsHeld(ann::swapHands)));
        watch(ann, "q.swap_hands");
        assertEquals(List.of(0, 1), List.of(stepsHeld(ann::dropItem), stepsHeld(ann::swapHands)));
        watch(ann, "q.drop_item || q.swap_hands || q.right_click || q.swing_main_hand");
        assertEquals(0, stepsHeld(() -> {
            raiseCancelled(new PlayerAnimationEvent(ann, PlayerAnimationType.ARM_SWING));
            raiseCancelled(new PlayerSwapHandItemsEvent(ann));
            raiseCancelled(new PlayerInteractEvent(ann, Action.RIGHT_CLICK_AIR));
            raiseCancelled(new PlayerInteractEntityEvent(ann, boss));
            raiseCancelled(new PlayerDropItemEvent(ann));
            swing();
        }));
    }

    @OnEveryServer
    void theSwingOfADropOrARightClickIsNoAttack(Mode mode) throws Exception {
        join(mode);
        watch(ann, "q.swing_main_hand");
        assertEquals(0, stepsHeld(ann::dropItem));
        assertEquals(
                0,
                stepsHeld(() -> {
                    swing();
                    ann.raise(new PlayerDropItemEvent(ann));
                }),
                "out of an open inventory");
        assertEquals(0, stepsHeld(() -> {
            ann.rightClick();
            server.tick(1);
            swing();
        }));
        assertEquals(
                1,
                stepsHeld(() -> {
                    ann.dropItem();
                    swing();
                }),
                "a drop accounts for one swing");
        assertEquals(1, stepsHeld(() -> {
            ann.rightClick();
            server.tick(2);
            swing();
        }));
    }

    @OnEveryServer
    void itemsAreToldApartByIdModelAndModelData(Mode mode) throws Exception {
        join(mode);
        watch(ann, "q.main_hand_item == '' && q.main_hand_model == '' && q.main_hand_model_data == 0");
        assertEquals(3, stepsHeld(() -> {}));
        watch(
                ann,
                "q.main_hand_item == 'iron_sword' && q.main_hand_model == 'my:katana' && q.main_hand_model_data == 7.5");
        assertEquals(0, stepsHeld(() -> ann.mainHand = new ItemStack(Material.IRON_SWORD)));
        assertEquals(3, stepsHeld(() -> ann.mainHand = ItemLooks.item(Material.IRON_SWORD, "my:katana", 7.5f, 1f)));
        assertEquals(
                0,
                stepsHeld(() -> ann.mainHand.setItemMeta(new ItemLooks("my:sabre", List.of(7.5f)))),
                "changed in place");
        ann.discard();
        watch(boss, "q.off_hand_item == 'trident' && q.off_hand_model == 'my:fork' && q.off_hand_model_data == 2");
        assertEquals(0, stepsHeld(() -> boss.mainHand = ItemLooks.item(Material.TRIDENT, "my:fork", 2f)));
        assertEquals(3, stepsHeld(() -> boss.offHand = boss.mainHand));
    }

    @OnEveryServer
    void anItemsMetaIsReadOnlyWhenTheItemChanges(Mode mode) throws Exception {
        join(mode);
        AtomicInteger readings = new AtomicInteger();
        ann.mainHand = new ItemStack(Material.TRIDENT) {
            @Override
            public @Nullable ItemMeta getItemMeta() {
                readings.incrementAndGet();
                return super.getItemMeta();
            }
        };
        watch(ann, "q.main_hand_item == 'bow'");
        assertEquals(0, readings.get());
        watch(ann, "q.main_hand_model == 'my:fork' || q.main_hand_model_data == 2");
        assertEquals(1, readings.get());
    }

    @OnEveryServer
    void theUseOfAnItemIsTimedInSeconds(Mode mode) throws Exception {
        join(mode);
        ann.mainHand = new ItemStack(Material.TRIDENT);
        watch(ann, "q.item_in_use_duration >= 0.5");
        for (int use = 0; use < 2; use++) {
            assertEquals(
                    1,
                    stepsHeld(() -> {
                        ann.startUsing(EquipmentSlot.HAND);
                        server.tick(8);
                    }),
                    "only the eleventh step is ten ticks after the first");
            assertEquals(0, stepsHeld(() -> ann.usedHand = null));
        }
    }
}
