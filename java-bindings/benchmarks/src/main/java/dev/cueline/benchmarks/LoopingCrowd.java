package dev.cueline.benchmarks;

/** Entities that loop one timeline with two keyframes, their phases spread evenly. */
interface LoopingCrowd {
    int ENTITIES = 10_000;
    int PERIOD_TICKS = 30;
    int FIRST_KEYFRAME_TICK = 12;
    int SECOND_KEYFRAME_TICK = 24;
    String FIRST_LABEL = "impact";
    String SECOND_LABEL = "recover";

    /** Hears a keyframe of the host's entity. */
    interface Sink {
        void accept(Object entity, String label);
    }

    /** Entities are numbered from 0, in order. */
    void spawn(int entity);

    /** Starts the loop of an entity, at position 0 in the next tick. */
    void start(int entity);

    void tick();

    /** Starts all entities over one period. Neighbours in spawn order get different phases, as on a server. */
    default void populate() {
        for (int entity = 0; entity < ENTITIES; entity++) {
            spawn(entity);
        }
        for (int phase = 0; phase < PERIOD_TICKS; phase++) {
            for (int entity = phase; entity < ENTITIES; entity += PERIOD_TICKS) {
                start(entity);
            }
            tick();
        }
    }
}
