package dev.cueline.tests.support;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import dev.cueline.api.AnimationConflictPolicy;
import dev.cueline.api.AnimationDefinition;
import dev.cueline.api.AnimationKeyframe;
import dev.cueline.api.AnimationListener;
import dev.cueline.api.AnimationPlaybackHandle;
import dev.cueline.api.AnimationPriority;
import dev.cueline.api.AnimationRegistration;
import dev.cueline.api.Animator;
import dev.cueline.api.CoreActionExecutionContext;
import dev.cueline.api.CuelineApi;
import dev.cueline.api.CuelineResult;
import dev.cueline.api.PlayRequest;
import dev.cueline.simulation.Mode;
import dev.cueline.simulation.PluginLoader;
import dev.cueline.simulation.Regions;
import dev.cueline.simulation.SimulatedEntity;
import dev.cueline.simulation.SimulatedMob;
import dev.cueline.simulation.SimulatedSender;
import dev.cueline.simulation.SimulatedServer;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.UUID;
import java.util.function.BiConsumer;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.bukkit.command.Command;
import org.bukkit.entity.Entity;
import org.bukkit.entity.EntityType;
import org.bukkit.plugin.java.JavaPlugin;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.io.TempDir;

/**
 * A simulated server with the packaged plugin, a client plugin and one mob. Each test ends by checking that no rule of
 * the server was broken, that nothing unexpected was logged, and that every play had exactly one stop.
 */
@SuppressWarnings("NullAway.Init")
public abstract class ServerTest {
    protected static final double FAR_X = 2 * Regions.STRIP_BLOCKS;
    protected static final Path PLUGIN_JAR = Path.of(System.getProperty("cueline.plugin.jar"));
    /** One for each mode, since each maps a copy of the native library for good. */
    private static final Map<Mode, PluginLoader> LOADERS = new EnumMap<>(Mode.class);

    @TempDir
    protected Path folder;

    protected SimulatedServer server;
    protected JavaPlugin cueline;
    protected JavaPlugin client;
    protected Journal journal;
    protected SimulatedMob boss;

    protected void start(Mode mode) throws Exception {
        server = new SimulatedServer(mode, folder);
        enable(mode);
    }

    protected void enable(Mode mode) throws Exception {
        if (!LOADERS.containsKey(mode)) {
            LOADERS.put(
                    mode,
                    new PluginLoader(
                            PLUGIN_JAR,
                            mode,
                            getClass().getClassLoader(),
                            name -> name.startsWith("dev.cueline.api.")));
        }
        cueline = server.enable(
                "Cueline", Objects.requireNonNull(LOADERS.get(mode)).newPlugin());
        journal = new Journal(server);
        CuelineApi.addAnimationListener(cueline, journal);
        client = plugin("Client");
        boss = server.world.spawn("boss", EntityType.IRON_GOLEM, 0);
        define("slam", 30, false, key(0, "windup"), key(12, "impact"));
        define("hum", 10, true, key(0, "beat"));
    }

    @AfterEach
    protected void stop() {
        if (server != null) {
            server.close();
            assertEquals(List.of(), server.warnings);
        }
        if (journal != null) {
            journal.balance.forEach((id, open) -> assertEquals(0, open, () -> "plays less stops in " + journal.lines));
        }
    }

    protected JavaPlugin plugin(String name) {
        return server.enable(name, new JavaPlugin() {});
    }

    protected void write(String file, String text) throws IOException {
        Path path = folder.resolve("Cueline").resolve(file);
        Files.createDirectories(path.getParent());
        Files.writeString(path, text);
    }

    protected static AnimationKeyframe key(int tick, String label) {
        return AnimationKeyframe.of(tick, "", label);
    }

    protected AnimationRegistration define(String id, int ticks, boolean loops, AnimationKeyframe... keyframes) {
        return CuelineApi.registerAnimation(
                client,
                AnimationDefinition.of(
                        id,
                        id + "_clip",
                        ticks,
                        loops,
                        AnimationPriority.ACTION,
                        AnimationConflictPolicy.REPLACE,
                        List.of(keyframes)));
    }

    protected Animator on(Entity entity) {
        return CuelineApi.animator(client, entity);
    }

    protected static <T> T valueOf(CuelineResult<T> result) {
        return result.optionalValue().orElseThrow(() -> new AssertionError(result));
    }

    protected AnimationPlaybackHandle play(Entity entity, String id) {
        return valueOf(on(entity).play(PlayRequest.of(id)));
    }

    /** Plays one action line on the boss, and ticks once. */
    protected void fire(String line, CoreActionExecutionContext.Builder context) {
        define("line", 1, false, AnimationKeyframe.of(0, line, "line"));
        valueOf(on(boss).play(PlayRequest.of("line").context(context.build())));
        server.tick(1);
    }

    protected void fire(String line) {
        fire(line, CoreActionExecutionContext.builder());
    }

    /** Calls back at each keyframe, after the journal has it. */
    protected void atKeyframe(BiConsumer<Entity, String> callback) {
        CuelineApi.addAnimationListener(client, new AnimationListener() {
            @Override
            public void onKeyframe(Entity entity, String definitionId, UUID playbackId, AnimationKeyframe keyframe) {
                callback.accept(entity, keyframe.label());
            }
        });
    }

    /** Runs {@code /cueline} on the sender's thread, and returns the replies so far. */
    protected List<String> command(SimulatedSender sender, String words) {
        sender.messages.clear();
        Runnable run = () -> cueline.onCommand(sender, new Command() {}, "cueline", words.split(" ", -1));
        if (sender instanceof SimulatedEntity entity) {
            server.at(entity.x, run);
        } else {
            server.globally(run);
        }
        return sender.messages;
    }

    /** Ticks until the reload has answered. */
    protected List<String> reload(SimulatedSender sender) throws InterruptedException {
        List<String> replies = command(sender, "reload");
        for (Thread thread : Thread.getAllStackTraces().keySet()) {
            if (thread.getName().equals("Cueline reload")) {
                thread.join();
            }
        }
        server.tick(1);
        return replies;
    }

    protected static void expect(List<String> actual, String... expected) {
        assertEquals(List.of(expected), actual);
    }

    /** Takes the warnings logged so far, one for each fragment. */
    protected void expectWarnings(String... fragments) {
        assertEquals(fragments.length, server.warnings.size(), server.warnings::toString);
        for (int index = 0; index < fragments.length; index++) {
            assertTrue(server.warnings.get(index).contains(fragments[index]), server.warnings::toString);
        }
        server.warnings.clear();
    }

    /** The engine holds no entity, and no task is left but the one timer. */
    protected void expectNothingLeft(Mode mode) {
        server.tick(3);
        assertEquals(
                "Entities and blocks: 0, awake: 0",
                command(server.console, "stats").get(0));
        assertEquals(mode == Mode.FOLIA ? 0 : 1, server.pendingTasks());
    }

    protected int batches() {
        return statistic("Batches");
    }

    protected int steps() {
        return statistic("steps");
    }

    private int statistic(String name) {
        String line = command(server.console, "stats").get(1);
        Matcher figure = Pattern.compile(name + ": (\\d+),").matcher(line);
        assertTrue(figure.find(), line);
        return Integer.parseInt(figure.group(1));
    }

    /** Without their ticks. */
    protected List<String> sortedPlays() {
        return journal.of("play").stream()
                .map(line -> line.substring(line.indexOf(' ') + 1))
                .sorted()
                .toList();
    }
}
