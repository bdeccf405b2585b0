package dev.cueline.benchmarks;

import static org.junit.jupiter.api.Assertions.assertDoesNotThrow;
import static org.junit.jupiter.api.Assertions.assertThrows;
import static org.junit.jupiter.api.Assertions.assertTrue;

import dev.cueline.benchmarks.baseline.JomlPoses;
import dev.cueline.benchmarks.engine.CuelinePoses;
import dev.cueline.benchmarks.workload.Poses;
import dev.cueline.benchmarks.workload.Workload;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;

final class BaselinesTest {
    @ParameterizedTest
    @EnumSource
    void aBaselineGivesTheSameResultsAsCueline(Comparison comparison) {
        assertDoesNotThrow(comparison::checkSameResults);
    }

    @Test
    void posesThatAreOneTickAheadAreCaught() {
        Poses ahead = new JomlPoses(1);
        ahead.step();
        try (Poses cueline = new CuelinePoses(1, new EventChecksum())) {
            assertThrows(IllegalStateException.class, () -> PoseCheck.checkSamePoses(cueline, ahead));
        }
    }

    @Test
    void aBaselineThatIsOneTickAheadIsCaught() {
        String message = assertThrows(
                        IllegalStateException.class,
                        () -> EventLog.checkSameEvents(sink -> Comparison.LOOPS.cueline(60, sink), sink -> {
                            Workload ahead = Comparison.LOOPS.baseline(60, sink);
                            ahead.tick();
                            return ahead;
                        }))
                .getMessage();
        assertTrue(message != null && message.startsWith("on tick 0 "), message);
    }
}
