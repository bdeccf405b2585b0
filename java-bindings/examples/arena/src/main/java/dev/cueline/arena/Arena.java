package dev.cueline.arena;

import dev.cueline.Report;
import dev.cueline.minestom.MinestomHost;
import java.net.InetAddress;
import java.net.InetSocketAddress;
import java.nio.file.Path;
import net.minestom.server.Auth;
import net.minestom.server.MinecraftServer;
import net.minestom.server.coordinate.Pos;
import net.minestom.server.entity.GameMode;
import net.minestom.server.event.GlobalEventHandler;
import net.minestom.server.event.player.AsyncPlayerConfigurationEvent;
import net.minestom.server.event.player.PlayerSpawnEvent;
import net.minestom.server.instance.InstanceContainer;
import net.minestom.server.instance.LightingChunk;
import net.minestom.server.instance.block.Block;
import net.minestom.server.item.ItemStack;
import net.minestom.server.item.Material;

/** Takes a port, which may be 0 for any free one, and a number of wandering mobs. Run it from the repository's root. */
public final class Arena {
    /** The clips of the players and of the wandering mobs. */
    public static final Path EXTRAS = Path.of("examples/arena");

    static final int FLOOR_Y = 40;
    static final int RADIUS_CHUNKS = 4;

    private static final Path BOSS_FIGHT = Path.of("examples/boss-fight");
    private static final Pos ENTRANCE = new Pos(8.5, FLOOR_Y, -8.5);

    private Arena() {}

    public static void main(String[] arguments) {
        int port = Integer.parseInt(arguments[0]);
        int mobs = Integer.parseInt(arguments[1]);
        MinecraftServer server = MinecraftServer.init(new Auth.Offline());
        InstanceContainer world = flatWorld();

        MinestomHost cueline = MinestomHost.start();
        MinecraftServer.getSchedulerManager().buildShutdownTask(cueline::close);
        cueline.loadFolder(BOSS_FIGHT).forEach(System.err::println);
        Report extras = cueline.load(EXTRAS);
        extras.diagnostics().forEach(System.err::println);
        if (extras.hasErrors()) {
            System.exit(1);
        }
        if (mobs == 0) {
            cueline.addListener(new Commentary(world));
        } else {
            new Crowd(cueline, world, mobs).measure();
        }
        GlobalEventHandler events = MinecraftServer.getGlobalEventHandler();
        GameRules.addTo(events);
        Colossus.keepOneIn(world, cueline);

        events.addListener(AsyncPlayerConfigurationEvent.class, event -> {
            event.setSpawningInstance(world);
            event.getPlayer().setRespawnPoint(ENTRANCE);
        });
        events.addListener(PlayerSpawnEvent.class, event -> {
            event.getPlayer().setGameMode(GameMode.ADVENTURE);
            event.getPlayer().getInventory().setItemStack(1, ItemStack.of(Material.IRON_AXE));
            cueline.attach(event.getPlayer(), "player", "fighter");
        });

        // Offline mode lets anyone in under any name, so only this machine may connect.
        server.start(new InetSocketAddress(InetAddress.getLoopbackAddress(), port));
        System.out.printf(
                "Join localhost:%d with Minecraft %s. Ctrl-C stops the server.%n",
                MinecraftServer.getServer().getPort(), MinecraftServer.VERSION_NAME);
    }

    public static InstanceContainer flatWorld() {
        InstanceContainer world = MinecraftServer.getInstanceManager().createInstanceContainer();
        world.setChunkSupplier(LightingChunk::new);
        world.setGenerator(unit -> unit.modifier().fillHeight(FLOOR_Y - 1, FLOOR_Y, Block.SMOOTH_STONE));
        // A client can then count the server's ticks.
        world.setTimeSynchronizationTicks(1);
        for (int x = -RADIUS_CHUNKS; x < RADIUS_CHUNKS; x++) {
            for (int z = -RADIUS_CHUNKS; z < RADIUS_CHUNKS; z++) {
                world.loadChunk(x, z).join();
            }
        }
        return world;
    }
}
