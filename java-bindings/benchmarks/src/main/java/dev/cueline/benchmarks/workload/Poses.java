package dev.cueline.benchmarks.workload;

/** Entities that each play both clips of the {@link Rig}. Each question overwrites the last answer of its kind. */
public interface Poses extends AutoCloseable {
    /** Where an entity's clip is on the first tick, so that the entities' phases are spread. */
    static int firstTick(int entity, int clip) {
        return entity * (1 + 2 * clip) % Rig.CLIP_TICKS;
    }

    int size();

    /** Moves every entity's clips on by one tick. */
    void step();

    /** Finds the locator in the world, for an entity whose feet are at that x. */
    void locate(int entity, double x, float yawDegrees);

    /** Works out the matrix of every node. */
    void pose(int entity);

    /** The position, and then the quaternion. */
    double[] lastLocation();

    float[] lastMatrix(int node);

    @Override
    default void close() {}

    /** On each tick, every entity is asked for its locator or for its whole pose. */
    default Workload askedFor(boolean isWholePose) {
        return new Workload() {
            @Override
            public void tick() {
                step();
                for (int entity = 0; entity < size(); entity++) {
                    if (isWholePose) {
                        pose(entity);
                    } else {
                        locate(entity, entity, entity % 360);
                    }
                }
            }

            @Override
            public void close() {
                Poses.this.close();
            }
        };
    }
}
