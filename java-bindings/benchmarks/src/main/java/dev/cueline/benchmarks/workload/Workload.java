package dev.cueline.benchmarks.workload;

/** Some entities and the work that is done on them, tick by tick. */
public interface Workload extends AutoCloseable {
    void tick();

    @Override
    default void close() {}
}
