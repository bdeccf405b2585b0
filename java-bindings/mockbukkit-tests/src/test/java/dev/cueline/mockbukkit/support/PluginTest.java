package dev.cueline.mockbukkit.support;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import dev.cueline.api.AnimationConflictPolicy;
import dev.cueline.api.AnimationDefinition;
import dev.cueline.api.AnimationKeyframe;
import dev.cueline.api.AnimationPlaybackHandle;
import dev.cueline.api.AnimationPriority;
import dev.cueline.api.AnimationRegistration;
import dev.cueline.api.Animator;
import dev.cueline.api.CoreActionExecutionContext;
import dev.cueline.api.CuelineApi;
import dev.cueline.api.CuelineResult;
import dev.cueline.api.PlayRequest;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.UUID;
import org.bukkit.Location;
import org.bukkit.command.CommandSender;
import org.bukkit.entity.Entity;
import org.bukkit.event.Event;
import org.bukkit.event.entity.CreatureSpawnEvent;
import org.bukkit.plugin.Plugin;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.extension.ExtendWith;
import org.mockbukkit.mockbukkit.MockBukkit;
import org.mockbukkit.mockbukkit.entity.LivingEntityMock;

/**
 * A fresh server with the packaged plugin, a client plugin and one mob at the origin. Each test ends by checking that
 * nothing unexpected was logged, and that every play had exactly one stop.
 */
@ExtendWith(FailOnAbort.class)
@SuppressWarnings("NullAway.Init")
public abstract class PluginTest {
    private static final Path PLUGIN_JAR = Path.of(System.getProperty("cueline.plugin.jar"));

    private final Warnings warnings = new Warnings();
    protected final Journal journal = new Journal();
    protected TestServer server;
    protected TestWorld world;
    protected Plugin cueline;
    protected Plugin client;
    protected TestMob boss;

    @BeforeEach
    protected void startServer() {
        assertTrue(Files.exists(PLUGIN_JAR), "Run `make plugin` first, to build " + PLUGIN_JAR);
        server = MockBukkit.mock(new TestServer());
        world = new TestWorld();
        server.addWorld(world);
        cueline = MockBukkit.loadJar(PLUGIN_JAR.toFile());
        cueline.getLogger().addHandler(warnings);
        cueline.getLogger().setUseParentHandlers(false);
        // MockBukkit leaves out the permissions of a plugin that it loads from a jar.
        cueline.getPluginMeta().getPermissions().forEach(server.getPluginManager()::addPermission);
        enable();
        client = MockBukkit.createMockPlugin("Client");
        define("slam", 30, false, AnimationPriority.ACTION, key(0, "windup"), key(12, "impact"));
        boss = spawn(at(0, 0));
    }

    @AfterEach
    protected void stopServer() {
        MockBukkit.unmock();
        cueline.getLogger().removeHandler(warnings);
        expectWarnings();
        journal.expectOneStopForEachPlay();
    }

    protected void enable() {
        server.getPluginManager().enablePlugin(cueline);
        CuelineApi.addAnimationListener(cueline, journal);
    }

    protected void tick(int count) {
        server.getScheduler().performTicks(count);
    }

    protected Location at(double x, double z) {
        return new Location(world, x, 64, z);
    }

    protected TestMob spawn(Location location) {
        return spawn(location, new TestMob(server, UUID.randomUUID()));
    }

    protected <T extends LivingEntityMock> T spawn(Location location, T mob) {
        mob.setLocation(location);
        server.registerEntity(mob);
        new CreatureSpawnEvent(mob, CreatureSpawnEvent.SpawnReason.CUSTOM).callEvent();
        return mob;
    }

    protected TestPlayer join(String name, Location location) {
        TestPlayer player = new TestPlayer(server, name);
        player.setLocation(location);
        server.addPlayer(player);
        return player;
    }

    /** An operator who stands three blocks from the boss and faces it. */
    protected TestPlayer joinOperator() {
        TestPlayer operator = join("Op", at(0, -3));
        operator.setOp(true);
        return operator;
    }

    protected <T extends Event> List<T> fired(Class<T> type) {
        return server.getPluginManager()
                .getFiredEvents()
                .filter(type::isInstance)
                .map(type::cast)
                .toList();
    }

    protected Path file(String name) {
        return cueline.getDataPath().resolve(name);
    }

    protected void write(String name, String text) throws IOException {
        Files.writeString(file(name), text);
    }

    /** The suite's mobs are zombies, and the default binding is for snow golems. */
    protected void bindTheExampleToZombies() throws Exception {
        install("config.yml", Files.readString(file("config.yml")).replace("snow_golem", "zombie"));
    }

    /** Writes a file of the plugin's folder, and reloads. */
    protected void install(String name, String text) throws Exception {
        write(name, text);
        reload(server.getConsoleSender());
        assertEquals("Reloaded.", server.getConsoleSender().nextMessage());
    }

    /** Takes one tick. */
    protected void reload(CommandSender sender) throws InterruptedException {
        server.dispatchCommand(sender, "cueline reload");
        for (Thread thread : Thread.getAllStackTraces().keySet()) {
            if (thread.getName().equals("Cueline reload")) {
                thread.join();
            }
        }
        tick(1);
    }

    /** Runs {@code /cueline}, and returns the replies. */
    protected static List<String> command(TestPlayer sender, String words) {
        sender.performCommand("cueline " + words);
        return sender.takeMessages();
    }

    protected static AnimationKeyframe key(int tick, String label) {
        return AnimationKeyframe.of(tick, "", label);
    }

    protected AnimationRegistration define(
            String id, int ticks, boolean loops, AnimationPriority priority, AnimationKeyframe... keyframes) {
        return CuelineApi.registerAnimation(
                client,
                AnimationDefinition.of(
                        id, id, ticks, loops, priority, AnimationConflictPolicy.REJECT, List.of(keyframes)));
    }

    protected Animator on(Entity entity) {
        return CuelineApi.animator(client, entity);
    }

    protected AnimationPlaybackHandle play(Entity entity, String id) {
        return valueOf(on(entity).play(PlayRequest.of(id)));
    }

    /** Has the boss run one action line, which takes one tick. */
    protected void fire(String line) {
        fire(line, CoreActionExecutionContext.builder());
    }

    protected void fire(String line, CoreActionExecutionContext.Builder context) {
        String id = "line" + server.getCurrentTick();
        define(id, 40, false, AnimationPriority.ACTION, AnimationKeyframe.of(0, line, "line"));
        on(boss).stop(null);
        valueOf(on(boss).play(PlayRequest.of(id).context(context.build())));
        tick(1);
    }

    protected static <T> T valueOf(CuelineResult<T> result) {
        return result.optionalValue().orElseThrow(() -> new AssertionError(result));
    }

    protected static void expect(List<String> actual, String... expected) {
        assertEquals(List.of(expected), actual);
    }

    /** One line for each fragment, in order. */
    protected static void expectFragments(List<String> actual, String... fragments) {
        assertEquals(fragments.length, actual.size(), actual::toString);
        for (int index = 0; index < fragments.length; index++) {
            assertTrue(actual.get(index).contains(fragments[index]), actual::toString);
        }
    }

    /** Takes the warnings logged so far. */
    protected void expectWarnings(String... fragments) {
        expectFragments(warnings.take(), fragments);
    }
}
