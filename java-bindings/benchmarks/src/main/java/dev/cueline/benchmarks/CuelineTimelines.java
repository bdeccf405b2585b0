package dev.cueline.benchmarks;

import dev.cueline.Actor;
import dev.cueline.Definition;
import dev.cueline.LoopMode;
import dev.cueline.Playback;
import java.util.Arrays;
import java.util.Collections;

/** Timelines through the jar. */
final class CuelineTimelines implements Timelines {
    private final Region region;
    private final Actor[] order;
    private final Playback[] handles;

    CuelineTimelines(int size, Audience audience) {
        region = new Region(size, audience);
        order = region.actors.clone();
        handles = new Playback[size];
        ANIMATIONS.forEach((id, priority) -> region.owner.register(Definition.builder(id)
                .durationTicks(PERIOD_TICKS)
                .loopMode(LoopMode.LOOP)
                .priority(priority)
                .keyframe(FIRST_KEYFRAME_TICK, FIRST_LABEL)
                .keyframe(SECOND_KEYFRAME_TICK, SECOND_LABEL)
                .build()));
    }

    /** Has the batch filled in an order that owes nothing to spawn order. */
    Timelines shuffled() {
        Dice dice = new Dice();
        for (int last = 1; last < order.length; last++) {
            Collections.swap(Arrays.asList(order), last, dice.below(last + 1));
        }
        return this;
    }

    @Override
    public int size() {
        return order.length;
    }

    @Override
    public void play(int entity, String animation) {
        handles[entity] = region.owner.play(region.actors[entity], animation).playback();
    }

    @Override
    public void stop(int entity) {
        handles[entity].cancel();
    }

    @Override
    public void tick() {
        region.refill(order);
        region.batch.step();
    }

    @Override
    public void close() {
        region.engine.close();
    }
}
