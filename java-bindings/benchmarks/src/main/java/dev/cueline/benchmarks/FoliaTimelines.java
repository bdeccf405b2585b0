package dev.cueline.benchmarks;

import static java.util.Objects.requireNonNull;

import dev.cueline.api.AnimationConflictPolicy;
import dev.cueline.api.AnimationDefinition;
import dev.cueline.api.AnimationKeyframe;
import dev.cueline.api.AnimationListener;
import dev.cueline.api.AnimationPriority;
import dev.cueline.api.CuelineApi;
import dev.cueline.api.PlayRequest;
import dev.cueline.simulation.Mode;
import dev.cueline.simulation.PluginLoader;
import dev.cueline.simulation.SimulatedServer;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.UUID;
import org.bukkit.entity.Entity;
import org.bukkit.entity.EntityType;
import org.bukkit.plugin.java.JavaPlugin;

/**
 * Looping mobs in one region of the simulated Folia, through the packaged plugin. A tick includes the simulation's own
 * work. With tick events the plugin steps the region in one batch; without, each entity's task steps it alone.
 */
final class FoliaTimelines implements Crowd {
    private static final Path PLUGIN_JAR = Path.of(System.getProperty("cueline.plugin.jar"));

    private final SimulatedServer server;
    private final IdentityHashMap<Entity, Integer> numbers = new IdentityHashMap<>();

    FoliaTimelines(SimulatedServer.TickEvents tickEvents, int size, Audience audience) {
        server = startServer();
        server.tickEvents = tickEvents;
        JavaPlugin client = server.enable("Client", new JavaPlugin() {});
        List<AnimationKeyframe> keyframes = List.of(
                AnimationKeyframe.of(Timelines.FIRST_KEYFRAME_TICK, "", Timelines.FIRST_LABEL),
                AnimationKeyframe.of(Timelines.SECOND_KEYFRAME_TICK, "", Timelines.SECOND_LABEL));
        CuelineApi.registerAnimation(
                client,
                AnimationDefinition.of(
                        "sway",
                        "sway",
                        Timelines.PERIOD_TICKS,
                        true,
                        AnimationPriority.AMBIENT,
                        AnimationConflictPolicy.REPLACE,
                        keyframes));
        CuelineApi.addAnimationListener(client, new AnimationListener() {
            @Override
            public void onKeyframe(Entity entity, String definitionId, UUID playbackId, AnimationKeyframe keyframe) {
                audience.keyframe(requireNonNull(numbers.get(entity)), keyframe.label());
            }
        });
        for (int phase = 0; phase < Timelines.PERIOD_TICKS; phase++) {
            for (int number = phase; number < size; number += Timelines.PERIOD_TICKS) {
                Entity mob = server.world.spawn("mob" + number, EntityType.PIG, 0);
                numbers.put(mob, number);
                var result = CuelineApi.animator(client, mob).play(PlayRequest.of("sway"));
                if (result.optionalValue().isEmpty()) {
                    throw new IllegalStateException(result.toString());
                }
            }
            tick();
        }
    }

    private static SimulatedServer startServer() {
        try {
            Path folder = Files.createTempDirectory(PLUGIN_JAR.toAbsolutePath().getParent(), "benchmark-server");
            SimulatedServer server = new SimulatedServer(Mode.FOLIA, folder);
            PluginLoader loader = new PluginLoader(
                    PLUGIN_JAR,
                    Mode.FOLIA,
                    FoliaTimelines.class.getClassLoader(),
                    name -> name.startsWith("dev.cueline.api."));
            server.enable("Cueline", loader.newPlugin());
            return server;
        } catch (IOException | ReflectiveOperationException failure) {
            throw new IllegalStateException("the plugin does not start", failure);
        }
    }

    @Override
    public void tick() {
        server.tick(1);
    }

    @Override
    public void close() {
        server.close();
    }
}
