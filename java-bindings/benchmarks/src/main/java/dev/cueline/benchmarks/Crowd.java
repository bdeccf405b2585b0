package dev.cueline.benchmarks;

/** Some entities and the work that is done on them, tick by tick. */
interface Crowd extends AutoCloseable {
    void tick();

    @Override
    default void close() {}
}
