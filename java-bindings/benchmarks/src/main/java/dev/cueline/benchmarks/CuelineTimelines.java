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
    private Actor[] order;
    /** It swaps places with the order after each tick. */
    private Actor[] nextOrder;

    private final Playback[] handles;

    CuelineTimelines(int size, Audience audience) {
        region = new Region(size, audience);
        order = region.actors.clone();
        nextOrder = order;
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

    /** Has every entity change its position on every tick, as when the first of a list keeps coming and going. */
    Timelines shifting() {
        nextOrder = order.clone();
        Collections.rotate(Arrays.asList(nextOrder), 1);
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
        Actor[] current = order;
        order = nextOrder;
        nextOrder = current;
        region.refill(current);
        region.batch.step();
    }

    @Override
    public void close() {
        region.engine.close();
    }
}
