package dev.cueline.benchmarks.plugin;

import static dev.cueline.benchmarks.workload.Timelines.FIRST_KEYFRAME_TICK;
import static dev.cueline.benchmarks.workload.Timelines.FIRST_LABEL;
import static dev.cueline.benchmarks.workload.Timelines.PERIOD_TICKS;
import static dev.cueline.benchmarks.workload.Timelines.SECOND_KEYFRAME_TICK;
import static dev.cueline.benchmarks.workload.Timelines.SECOND_LABEL;

import dev.cueline.api.AnimationConflictPolicy;
import dev.cueline.api.AnimationDefinition;
import dev.cueline.api.AnimationKeyframe;
import dev.cueline.api.AnimationListener;
import dev.cueline.api.AnimationPriority;
import dev.cueline.api.CuelineApi;
import dev.cueline.api.PlayRequest;
import dev.cueline.benchmarks.server.Keyframes;
import dev.cueline.benchmarks.server.Way;
import dev.cueline.simulation.SimulatedServer;
import java.util.List;
import java.util.UUID;
import org.bukkit.entity.Entity;
import org.bukkit.plugin.java.JavaPlugin;

/** The loop as another plugin has Cueline play it. Between turns Cueline is disabled. */
final class PackagedPlugin implements Way {
    private static final AnimationDefinition LOOP = AnimationDefinition.of(
            "sway",
            "sway",
            PERIOD_TICKS,
            true,
            AnimationPriority.AMBIENT,
            AnimationConflictPolicy.REPLACE,
            List.of(
                    AnimationKeyframe.of(FIRST_KEYFRAME_TICK, "", FIRST_LABEL),
                    AnimationKeyframe.of(SECOND_KEYFRAME_TICK, "", SECOND_LABEL)));

    private final SimulatedServer server;
    private final JavaPlugin cueline;
    private final List<Entity> entities;
    private final JavaPlugin client = new JavaPlugin() {};

    PackagedPlugin(SimulatedServer server, JavaPlugin cueline, List<Entity> entities) {
        this.server = server;
        this.cueline = cueline;
        this.entities = entities;
    }

    @Override
    public void start(Keyframes keyframes) {
        server.enable("Cueline", cueline);
        server.enable("Client", client);
        CuelineApi.registerAnimation(client, LOOP);
        CuelineApi.addAnimationListener(client, new AnimationListener() {
            @Override
            public void onKeyframe(Entity entity, String definitionId, UUID playbackId, AnimationKeyframe keyframe) {
                keyframes.accept(entity.getUniqueId().hashCode(), keyframe.label());
            }
        });
        // Cueline first meets the entities in spawn order, so that those of one phase are not neighbours.
        playOnEvery(1, 0);
        for (int phase = 0; phase < PERIOD_TICKS; phase++) {
            playOnEvery(PERIOD_TICKS, phase);
            server.tick(1);
        }
    }

    private void playOnEvery(int stride, int first) {
        server.at(0, () -> {
            for (int index = first; index < entities.size(); index += stride) {
                CuelineApi.animator(client, entities.get(index)).play(PlayRequest.of(LOOP.id()));
            }
        });
    }

    @Override
    public void stop() {
        server.disable(client);
        server.tick(1);
        server.disable(cueline);
    }
}
