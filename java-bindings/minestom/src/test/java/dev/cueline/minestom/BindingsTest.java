package dev.cueline.minestom;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertThrows;
import static org.junit.jupiter.api.Assertions.assertTrue;

import dev.cueline.Listener;
import dev.cueline.PlayEvent;
import dev.cueline.StopEvent;
import dev.cueline.Value;
import java.io.IOException;
import java.net.InetSocketAddress;
import java.net.SocketAddress;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.UUID;
import java.util.concurrent.CopyOnWriteArrayList;
import net.minestom.server.MinecraftServer;
import net.minestom.server.command.builder.Command;
import net.minestom.server.coordinate.BlockVec;
import net.minestom.server.coordinate.Pos;
import net.minestom.server.entity.EntityCreature;
import net.minestom.server.entity.EntityType;
import net.minestom.server.entity.Player;
import net.minestom.server.instance.InstanceContainer;
import net.minestom.server.instance.block.Block;
import net.minestom.server.item.ItemStack;
import net.minestom.server.item.Material;
import net.minestom.server.network.packet.server.SendablePacket;
import net.minestom.server.network.player.GameProfile;
import net.minestom.server.network.player.PlayerConnection;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** A folder that is laid out as the plugin's. */
final class BindingsTest {
    private static final String GUARD = "{id: guard, type: zombie, tag: guard, controller: guard";
    private static final String GATE = "{id: gate, block: iron_door, controller: gate";
    private static final Pos POST = new Pos(8, 1, 8);
    private static final BlockVec DOOR = new BlockVec(4, 1, 4);

    private final InstanceContainer world =
            MinecraftServer.updateProcess().instance().createInstanceContainer();
    private final List<String> heard = new CopyOnWriteArrayList<>();
    private final List<Throwable> failures = new CopyOnWriteArrayList<>();
    private MinestomHost cueline = MinestomHost.start();

    @TempDir
    Path folder = Path.of("");

    @BeforeEach
    void start() throws IOException {
        MinecraftServer.getExceptionManager().setExceptionHandler(failures::add);
        MinecraftServer.process().dispatcher().start();
        world.setGenerator(unit -> unit.modifier().fillHeight(0, 1, Block.STONE));
        world.loadChunk(0, 0).join();
        Path animations = Files.createDirectory(folder.resolve("animations"));
        Files.writeString(animations.resolve("moves.yml"), """
                animations:
                  idle: {duration: 900}
                  rage: {duration: 900}
                  cleave: {duration: 900}
                  opening: {duration: 900, keyframes: [{tick: 0, action: set_open}]}
                  closing: {duration: 900, keyframes: [{tick: 0, action: set_open open=false}]}
                """);
        Files.writeString(
                animations.resolve("guard.yml"),
                "main: {states: {angry: {animation: rage, when: v.phase == 2}, idle: {animation: idle}}}");
        Files.writeString(
                animations.resolve("gate.yml"),
                "main: {states: {open: {animation: opening, when: q.player_distance <= 3}, idle: {animation: closing}}}");
        listen();
    }

    private void listen() {
        cueline.addListener(new Listener() {
            @Override
            public void onPlay(PlayEvent event) {
                BlockVec block = MinestomHost.blockOf(event.actor());
                heard.add("play " + event.animation().id() + (block == null ? "" : " at y=" + block.blockY()));
            }

            @Override
            public void onStop(StopEvent event) {
                heard.add("stop " + event.animation().id());
            }
        });
    }

    @AfterEach
    void stop() {
        cueline.close();
        MinecraftServer.process().dispatcher().shutdown();
        assertEquals(List.of(), failures);
    }

    private void load(String config) throws IOException {
        Files.writeString(folder.resolve("config.yml"), config);
        assertEquals(List.of(), cueline.loadFolder(folder));
    }

    private void restart() {
        cueline.close();
        heard.clear();
        cueline = MinestomHost.start();
        listen();
    }

    private void expectWithin(int ticks, String... lines) {
        for (int done = 0; done < ticks; done++) {
            MinecraftServer.process().ticker().tick(System.nanoTime());
        }
        assertEquals(List.of(lines), heard);
        heard.clear();
    }

    private void placeDoor() {
        world.setBlock(DOOR, Block.IRON_DOOR.withProperty("facing", "east"));
        world.setBlock(DOOR.add(0, 1, 0), Block.IRON_DOOR.withProperty("half", "upper"));
    }

    @Test
    void aSpawnedCreatureHasItsBindingsVariablesAndStates() throws IOException {
        load("bindings: [" + GUARD + ", variables: {phase: 2}, states: {angry: cleave}}]");
        EntityCreature guard = cueline.spawn("guard", world, POST);
        assertEquals(List.of("guard"), guard.getTag(MinestomHost.TAGS));
        expectWithin(2, "play cleave");
        assertThrows(IllegalArgumentException.class, () -> cueline.spawn("gard", world, POST));
    }

    @Test
    void aLaterTagOrItemIsNoticedAndAReloadApplies() throws IOException {
        load("bindings: [{item: bow, controller: guard, variables: {phase: 2}}, " + GUARD + "}]");
        EntityCreature zombie = new EntityCreature(EntityType.ZOMBIE);
        zombie.setInstance(world, POST).join();
        expectWithin(3);
        zombie.setTag(MinestomHost.TAGS, List.of("other", "guard"));
        expectWithin(22, "play idle");
        zombie.setItemInMainHand(ItemStack.of(Material.BOW));
        expectWithin(22, "stop idle", "play rage");

        Files.writeString(folder.resolve("config.yml"), "bindngs: []");
        assertTrue(cueline.loadFolder(folder).getFirst().contains("bindngs"));
        expectWithin(3);
        load("bindings: []");
        expectWithin(3, "stop rage");
    }

    @Test
    void theSettingsAllowCommandsAndStopOnDeath() throws IOException {
        Files.writeString(
                folder.resolve("animations/shout.yml"),
                "animations: {shout: {duration: 900, keyframes: [{tick: 0, action: run_command_as_console command=ring}]}}");
        Command ring = new Command("ring");
        ring.setDefaultExecutor((_, _) -> heard.add("rung"));
        MinecraftServer.getCommandManager().register(ring);
        load("{allowed-commands: ['minecraft:ring'], stop-on-death: true, bindings: [" + GUARD + "}]}");
        EntityCreature guard = cueline.spawn("guard", world, POST);
        cueline.detach(guard);
        cueline.play(guard, "shout");
        expectWithin(3, "play shout", "rung");
        guard.kill();
        expectWithin(2, "stop shout");
    }

    @Test
    void aPersistentCreatureKeepsItsVariablesAcrossARestart() throws IOException {
        String config = "bindings: [" + GUARD + ", persist: true, variables: {phase: 1}}]";
        load(config);
        EntityCreature guard = cueline.spawn("guard", world, POST);
        cueline.setVariable(guard, "phase", Value.of(2));
        expectWithin(3, "play rage");
        restart();
        guard.remove();
        load(config);
        EntityCreature successor = new EntityCreature(EntityType.ZOMBIE);
        successor.tagHandler().updateContent(guard.tagHandler().asCompound());
        successor.setInstance(world, POST).join();
        expectWithin(5, "play rage");
    }

    @Test
    void aDoorInAnAreaIsOneEntityThatOpensForAPlayer() throws IOException {
        load("bindings: [" + GATE + ", within: [{world: overworld, from: [0, 0, 0], to: [9, 9, 9]}]}]");
        expectWithin(3);
        placeDoor();
        expectWithin(4, "play closing at y=1");

        PlayerConnection connection = new PlayerConnection() {
            @Override
            public void sendPacket(SendablePacket packet) {}

            @Override
            public SocketAddress getRemoteAddress() {
                return InetSocketAddress.createUnresolved("player.invalid", 0);
            }
        };
        Player ann = new Player(connection, new GameProfile(UUID.randomUUID(), "ann"));
        connection.setPlayer(ann);
        ann.setInstance(world, new Pos(6, 1, 4.5)).join();
        expectWithin(7, "stop closing", "play opening at y=1");
        assertEquals(Block.IRON_DOOR.withProperty("facing", "east").withProperty("open", "true"), world.getBlock(DOOR));
        assertEquals("true", world.getBlock(DOOR.add(0, 1, 0)).getProperty("open"));

        world.setBlock(DOOR, Block.AIR);
        expectWithin(3, "stop opening");
    }

    @Test
    void aBlockThatACallHasBoundIsFoundAgainUntilThatIsUndone() throws IOException {
        String config = "bindings: [" + GATE + "}]";
        load(config);
        placeDoor();
        assertThrows(IllegalArgumentException.class, () -> cueline.bindBlock(world, DOOR.add(0, -1, 0), "gate"));
        cueline.bindBlock(world, DOOR.add(0, 1, 0), "gate");
        expectWithin(3, "play closing at y=1");
        restart();
        load(config);
        expectWithin(4, "play closing at y=1");
        assertTrue(cueline.unbindBlock(world, DOOR));
        expectWithin(3, "stop closing");
        assertFalse(cueline.unbindBlock(world, DOOR));
    }
}
