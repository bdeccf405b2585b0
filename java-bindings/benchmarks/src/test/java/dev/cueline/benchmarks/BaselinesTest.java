package dev.cueline.benchmarks;

import static org.junit.jupiter.api.Assertions.assertDoesNotThrow;
import static org.junit.jupiter.api.Assertions.assertThrows;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

final class BaselinesTest {
    static Stream<Side> baselines() {
        return Stream.of(Side.values()).filter(side -> side.reference != null);
    }

    @ParameterizedTest
    @MethodSource("baselines")
    void aBaselineGivesTheSameEventsAsCueline(Side baseline) {
        assertDoesNotThrow(baseline::check);
    }

    @Test
    void mochaGivesTheSameValuesAsCueline() {
        assertDoesNotThrow(MolangBenchmark::checkSameValues);
    }

    @Test
    void aBaselineThatIsOneTickAheadIsCaught() {
        String message = assertThrows(
                        IllegalStateException.class,
                        () -> Transcript.checkSameEvents(audience -> Side.LOOP.crowd(60, audience), audience -> {
                            Crowd ahead = Side.LOOP_TASKS.crowd(60, audience);
                            ahead.tick();
                            return ahead;
                        }))
                .getMessage();
        assertTrue(message != null && message.startsWith("on tick 0 "), message);
    }
}
