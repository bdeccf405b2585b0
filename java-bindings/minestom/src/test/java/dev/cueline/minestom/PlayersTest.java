package dev.cueline.minestom;

import static org.junit.jupiter.api.Assertions.assertEquals;

import dev.cueline.Definition;
import dev.cueline.Listener;
import dev.cueline.StateEvent;
import java.io.IOException;
import java.net.InetSocketAddress;
import java.net.SocketAddress;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.UUID;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.concurrent.atomic.AtomicInteger;
import net.kyori.adventure.text.Component;
import net.kyori.adventure.text.format.TextColor;
import net.minestom.server.MinecraftServer;
import net.minestom.server.coordinate.Pos;
import net.minestom.server.coordinate.Vec;
import net.minestom.server.entity.Player;
import net.minestom.server.entity.PlayerHand;
import net.minestom.server.event.item.ItemDropEvent;
import net.minestom.server.instance.InstanceContainer;
import net.minestom.server.instance.block.Block;
import net.minestom.server.instance.block.BlockFace;
import net.minestom.server.item.ItemStack;
import net.minestom.server.item.Material;
import net.minestom.server.network.ConnectionState;
import net.minestom.server.network.packet.client.ClientPacket;
import net.minestom.server.network.packet.client.play.ClientAnimationPacket;
import net.minestom.server.network.packet.client.play.ClientPlayerActionPacket;
import net.minestom.server.network.packet.client.play.ClientPlayerBlockPlacementPacket;
import net.minestom.server.network.packet.client.play.ClientUseItemPacket;
import net.minestom.server.network.packet.server.SendablePacket;
import net.minestom.server.network.packet.server.ServerPacket;
import net.minestom.server.network.packet.server.play.SystemChatPacket;
import net.minestom.server.network.player.GameProfile;
import net.minestom.server.network.player.PlayerConnection;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** A player on Minestom itself, whose packets go through the server's own listeners, with no socket. */
final class PlayersTest {
    private final InstanceContainer world =
            MinecraftServer.updateProcess().instance().createInstanceContainer();
    private final MinestomHost cueline = MinestomHost.start();
    private final List<Throwable> failures = new CopyOnWriteArrayList<>();
    private final List<ServerPacket> packets = new CopyOnWriteArrayList<>();
    private final AtomicInteger stateChanges = new AtomicInteger();
    private final PlayerConnection connection = new PlayerConnection() {
        @Override
        public void sendPacket(SendablePacket packet) {
            packets.add(SendablePacket.extractServerPacket(ConnectionState.PLAY, packet));
        }

        @Override
        public SocketAddress getRemoteAddress() {
            return InetSocketAddress.createUnresolved("player", 0);
        }
    };
    private final Player ann = new Player(connection, new GameProfile(UUID.randomUUID(), "ann"));

    @TempDir
    @SuppressWarnings("NullAway.Init")
    Path folder;

    @BeforeEach
    void start() {
        MinecraftServer.getExceptionManager().setExceptionHandler(failures::add);
        MinecraftServer.process().dispatcher().start();
        world.setGenerator(unit -> unit.modifier().fillHeight(0, 1, Block.STONE));
        connection.setPlayer(ann);
        connection.setClientState(ConnectionState.PLAY);
        connection.setServerState(ConnectionState.PLAY);
        ann.setInstance(world, new Pos(8, 1, 8)).join();
        ann.setItemInMainHand(ItemStack.of(Material.IRON_SWORD, 9));
        cueline.addListener(new Listener() {
            @Override
            public void onState(StateEvent event) {
                stateChanges.incrementAndGet();
            }
        });
    }

    @AfterEach
    void stop() {
        cueline.close();
        MinecraftServer.process().dispatcher().shutdown();
        assertEquals(List.of(), failures);
    }

    private static void tick(int count) {
        for (int done = 0; done < count; done++) {
            MinecraftServer.process().ticker().tick(System.nanoTime());
        }
    }

    /** Changes state in each step in which the condition holds. */
    private void watch(String condition) throws IOException {
        cueline.load(Files.writeString(folder.resolve("probe.yml"), """
                probe:
                  layers: [{name: main, default: even}]
                  states: [{name: even}, {name: odd}]
                  transitions:
                    - {from: even, to: odd, condition: "%s"}
                    - {from: odd, to: even, condition: "%s"}
                """.formatted(condition, condition)));
        cueline.attach(ann, "probe", null);
        tick(3);
    }

    /** In how many of the four steps after the packets the condition held. */
    private int stepsHeld(ClientPacket... input) {
        stateChanges.set(0);
        List.of(input).forEach(ann::addPacketToQueue);
        tick(4);
        return stateChanges.get();
    }

    private static ClientPacket action(ClientPlayerActionPacket.Status status) {
        return new ClientPlayerActionPacket(status, Vec.ZERO, BlockFace.TOP, 0);
    }

    private static ClientPacket use(PlayerHand hand) {
        return new ClientUseItemPacket(hand, 0, 0, 0);
    }

    @Test
    void eachPressIsOnePulse() throws IOException {
        ClientPacket onBlock = new ClientPlayerBlockPlacementPacket(
                PlayerHand.MAIN, new Vec(8, 0, 9), BlockFace.TOP, 0, 0, 0, false, false, 0);
        ClientPacket drop = action(ClientPlayerActionPacket.Status.DROP_ITEM);
        ClientPacket swing = new ClientAnimationPacket(PlayerHand.MAIN);
        watch("q.right_click");
        assertEquals(
                List.of(1, 1, 0),
                List.of(stepsHeld(onBlock), stepsHeld(use(PlayerHand.MAIN), use(PlayerHand.OFF)), stepsHeld(swing)));
        watch("q.swing_main_hand");
        assertEquals(List.of(0, 0, 1), List.of(stepsHeld(onBlock, swing), stepsHeld(drop, swing), stepsHeld(swing)));
        watch("q.drop_item");
        assertEquals(1, stepsHeld(drop, swing));
        watch("q.swap_hands");
        assertEquals(1, stepsHeld(action(ClientPlayerActionPacket.Status.SWAP_ITEM_HAND)));
        watch("q.drop_item || q.swing_main_hand");
        ann.setItemInMainHand(ItemStack.of(Material.IRON_SWORD));
        MinecraftServer.getGlobalEventHandler().addListener(ItemDropEvent.class, event -> event.setCancelled(true));
        assertEquals(0, stepsHeld(drop, swing));
    }

    @Test
    void itemsAreToldApartAndTheirUseIsTimed() throws IOException {
        watch(
                "q.main_hand_item == 'iron_sword' && q.main_hand_model == '' && q.off_hand_item == '' && q.main_hand_model_data == 0");
        assertEquals(4, stepsHeld());
        ann.setItemInOffHand(ItemStack.of(Material.BOW)
                .withItemModel("my:longbow")
                .withCustomModelData(List.of(7.5f), List.of(), List.of(), List.of()));
        watch("q.off_hand_item == 'bow' && q.off_hand_model == 'my:longbow' && q.off_hand_model_data == 7.5");
        assertEquals(4, stepsHeld());
        watch("q.item_in_use_duration >= 0.3");
        assertEquals(0, stepsHeld(use(PlayerHand.OFF)));
        tick(4);
        assertEquals(4, stepsHeld());
    }

    @Test
    void hexColoursAndTagsReachThePlayer() {
        cueline.register(Definition.builder("talk")
                .durationTicks(1)
                .keyframe(
                        0,
                        "talk",
                        "send_message text='&#010203<b>' | send_message text='<#010203>%caster%' format=minimessage")
                .build());
        cueline.play(ann, "talk");
        tick(3);
        TextColor colour = TextColor.color(0x010203);
        assertEquals(
                List.of(Component.text("<b>", colour), Component.text("ann", colour)),
                packets.stream()
                        .filter(SystemChatPacket.class::isInstance)
                        .map(packet -> ((SystemChatPacket) packet).message())
                        .toList());
    }
}
