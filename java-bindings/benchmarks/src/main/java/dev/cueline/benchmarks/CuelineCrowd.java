package dev.cueline.benchmarks;

import dev.cueline.Actor;
import dev.cueline.Batch;
import dev.cueline.Definition;
import dev.cueline.Engine;
import dev.cueline.KeyframeEvent;
import dev.cueline.Listener;
import dev.cueline.LoopMode;
import dev.cueline.Owner;

/** The same through the jar, filling the batch anew on every tick as a Folia region must. */
final class CuelineCrowd implements LoopingCrowd, AutoCloseable {
    private final Engine engine = Engine.create();
    private final Owner owner = engine.createOwner("benchmark");
    private final Batch batch = engine.newBatch();
    private final Actor[] actors = new Actor[ENTITIES];

    CuelineCrowd(Sink sink) {
        owner.register(Definition.builder("loop")
                .durationTicks(PERIOD_TICKS)
                .loopMode(LoopMode.LOOP)
                .keyframe(FIRST_KEYFRAME_TICK, FIRST_LABEL)
                .keyframe(SECOND_KEYFRAME_TICK, SECOND_LABEL)
                .build());
        owner.addListener(new Listener() {
            @Override
            public void onKeyframe(KeyframeEvent event) {
                sink.accept(event.actor().attachment(), event.keyframe().label());
            }
        });
    }

    @Override
    public void spawn(int entity) {
        actors[entity] = engine.spawn(entity);
    }

    @Override
    public void start(int entity) {
        owner.play(actors[entity], "loop");
    }

    @Override
    public void tick() {
        batch.clear();
        for (Actor actor : actors) {
            batch.add(actor);
        }
        batch.step();
    }

    @Override
    public void close() {
        engine.close();
    }
}
