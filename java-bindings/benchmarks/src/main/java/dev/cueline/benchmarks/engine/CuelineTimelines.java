package dev.cueline.benchmarks.engine;

import dev.cueline.Definition;
import dev.cueline.LoopMode;
import dev.cueline.PlayOptions;
import dev.cueline.Playback;
import dev.cueline.benchmarks.workload.EventSink;
import dev.cueline.benchmarks.workload.Timelines;

/** Timelines through the jar. */
public final class CuelineTimelines implements Timelines {
    private final HostedEngine hosted;
    private final Playback[] handles;

    public CuelineTimelines(int entities, EventSink sink) {
        hosted = new HostedEngine(entities, sink);
        handles = new Playback[entities];
        ANIMATIONS.forEach((id, priority) -> hosted.owner.register(Definition.builder(id)
                .durationTicks(PERIOD_TICKS)
                .loopMode(LoopMode.LOOP)
                .priority(priority)
                .keyframe(FIRST_KEYFRAME_TICK, FIRST_LABEL)
                .keyframe(SECOND_KEYFRAME_TICK, SECOND_LABEL)
                .build()));
    }

    @Override
    public int size() {
        return handles.length;
    }

    @Override
    public void play(int entity, String animation) {
        // The plugin builds the options of each request in this way.
        PlayOptions options = PlayOptions.DEFAULT
                .withChannel(PlayOptions.MAIN_CHANNEL)
                .withSpeed(1)
                .withBlendTicks(0);
        handles[entity] =
                hosted.owner.play(hosted.actors[entity], animation, options).playback();
    }

    @Override
    public void stop(int entity) {
        handles[entity].cancel();
    }

    @Override
    public void tick() {
        hosted.step((entity, position) -> {});
    }

    @Override
    public void close() {
        hosted.engine.close();
    }
}
