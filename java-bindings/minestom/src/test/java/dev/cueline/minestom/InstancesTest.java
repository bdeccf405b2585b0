package dev.cueline.minestom;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;

import dev.cueline.Listener;
import dev.cueline.StopEvent;
import dev.cueline.host.world.Sense;
import java.io.IOException;
import java.net.InetSocketAddress;
import java.net.SocketAddress;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.UUID;
import java.util.concurrent.CopyOnWriteArrayList;
import net.minestom.server.MinecraftServer;
import net.minestom.server.coordinate.Pos;
import net.minestom.server.entity.EntityCreature;
import net.minestom.server.entity.EntityType;
import net.minestom.server.entity.GameMode;
import net.minestom.server.entity.Player;
import net.minestom.server.instance.Instance;
import net.minestom.server.instance.InstanceContainer;
import net.minestom.server.instance.InstanceManager;
import net.minestom.server.network.packet.server.SendablePacket;
import net.minestom.server.network.player.GameProfile;
import net.minestom.server.network.player.PlayerConnection;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** Instances are copied and unregistered, and not every player in one is near anything. */
final class InstancesTest {
    private static final Pos CENTRE = new Pos(8, 1, 8);

    private final InstanceManager instances = MinecraftServer.updateProcess().instance();
    private final InstanceContainer arena = instances.createInstanceContainer();
    private final MinestomHost cueline = MinestomHost.start();
    private final List<String> stops = new CopyOnWriteArrayList<>();
    private final List<Throwable> failures = new CopyOnWriteArrayList<>();

    @BeforeEach
    void start(@TempDir Path folder) throws IOException {
        MinecraftServer.getExceptionManager().setExceptionHandler(failures::add);
        MinecraftServer.process().dispatcher().start();
        Path file = Files.writeString(
                folder.resolve("boss.yml"), "animations: {slam: {duration: 60}, roar: {duration: 60}}");
        assertFalse(cueline.load(file).hasErrors());
        cueline.addListener(new Listener() {
            @Override
            public void onStop(StopEvent event) {
                stops.add(event.animation().id() + " " + event.reason());
            }
        });
    }

    @AfterEach
    void stop() {
        cueline.close();
        MinecraftServer.process().dispatcher().shutdown();
        assertEquals(List.of(), failures);
    }

    private static EntityCreature spawn(Instance instance, UUID id) {
        EntityCreature mob = new EntityCreature(EntityType.ZOMBIE, id);
        mob.setNoGravity(true);
        mob.setInstance(instance, CENTRE).join();
        return mob;
    }

    private Player join(double blocksFromCentre) {
        PlayerConnection connection = new PlayerConnection() {
            @Override
            public void sendPacket(SendablePacket packet) {}

            @Override
            public SocketAddress getRemoteAddress() {
                return InetSocketAddress.createUnresolved("player.invalid", 0);
            }
        };
        Player player = new Player(connection, new GameProfile(UUID.randomUUID(), "player"));
        connection.setPlayer(player);
        player.setInstance(arena, CENTRE.add(blocksFromCentre, 0, 0)).join();
        return player;
    }

    private static void run(int ticks) {
        for (int done = 0; done < ticks; done++) {
            MinecraftServer.process().ticker().tick(System.nanoTime());
        }
    }

    @Test
    void twinsInTwoInstancesPlayAndAreRemovedApart() {
        EntityCreature boss = spawn(arena, UUID.randomUUID());
        EntityCreature twin = spawn(instances.createInstanceContainer(), boss.getUuid());
        cueline.play(boss, "slam");
        cueline.play(twin, "roar");
        run(2);
        twin.remove();
        run(61);
        assertEquals(List.of("roar ENTITY_REMOVED", "slam FINISHED"), stops);
    }

    @Test
    void anUnregisteredSharedInstanceStopsTheEntitiesThatItKeeps() {
        Instance shared = instances.createSharedInstance(arena);
        cueline.play(spawn(shared, UUID.randomUUID()), "roar");
        cueline.play(spawn(arena, UUID.randomUUID()), "slam");
        run(2);
        instances.unregisterInstance(shared);
        run(2);
        assertEquals(List.of("roar ENTITY_REMOVED"), stops);
    }

    @Test
    void aCorpseEndsWithItsInstance() {
        EntityCreature boss = spawn(arena, UUID.randomUUID());
        cueline.play(boss, "slam");
        run(1);
        boss.kill();
        boss.remove();
        run(2);
        assertEquals(List.of(), stops);
        instances.unregisterInstance(arena);
        run(2);
        assertEquals(List.of("slam ENTITY_REMOVED"), stops);
    }

    @Test
    void spectatorsAndTheDeadAreNotTheNearestPlayer() {
        join(1).setGameMode(GameMode.SPECTATOR);
        join(2).kill();
        join(3);
        assertEquals(3, new EntityObject(spawn(arena, UUID.randomUUID())).number(Sense.PLAYER_DISTANCE));
    }
}
