package dev.cueline.benchmarks;

import static org.junit.jupiter.api.Assertions.assertDoesNotThrow;

import org.junit.jupiter.api.Test;

final class BaselinesTest {
    @Test
    void delayedTasksGiveTheSameKeyframes() {
        assertDoesNotThrow(LoopBenchmark::checkSameEvents);
    }
}
