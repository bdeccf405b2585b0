package dev.cueline.benchmarks.workload;

import dev.cueline.Priority;
import java.util.Map;

/** Entities, numbered from 0, that are told to loop a 30-tick timeline with two keyframes. */
public interface Timelines extends Workload {
    int PERIOD_TICKS = 30;
    int FIRST_KEYFRAME_TICK = 12;
    int SECOND_KEYFRAME_TICK = FIRST_KEYFRAME_TICK + PERIOD_TICKS / 2;
    String FIRST_LABEL = "impact";
    String SECOND_LABEL = "recover";
    Map<String, Priority> ANIMATIONS = Map.of("sway", Priority.AMBIENT, "slam", Priority.ACTION);

    int size();

    /** Starts a playback, which is at position 0 in the next tick. */
    void play(int entity, String animation);

    /** Cancels the entity's latest playback through its handle. */
    void stop(int entity);

    /** Starts every entity, over one period. Neighbours in spawn order get different phases, as on a server. */
    default Workload looping() {
        for (int phase = 0; phase < PERIOD_TICKS; phase++) {
            for (int entity = phase; entity < size(); entity += PERIOD_TICKS) {
                play(entity, "sway");
            }
            tick();
        }
        return this;
    }

    /** Every entity gets a playback, then one that preempts it, and that one is stopped. Then a tick passes. */
    default Workload interrupted() {
        Timelines timelines = this;
        return new Workload() {
            @Override
            public void tick() {
                for (int entity = 0; entity < size(); entity++) {
                    play(entity, "sway");
                    play(entity, "slam");
                    stop(entity);
                }
                timelines.tick();
            }

            @Override
            public void close() {
                timelines.close();
            }
        };
    }
}
