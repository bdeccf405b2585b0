package dev.cueline.benchmarks;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertThrows;

import dev.cueline.benchmarks.server.AddedCost;
import dev.cueline.benchmarks.server.Keyframes;
import dev.cueline.benchmarks.server.Way;
import java.time.Duration;
import org.jspecify.annotations.Nullable;
import org.junit.jupiter.api.Test;

final class AddedCostTest {
    /** A server whose one way gives a keyframe in every tick. */
    private static final class Drum implements Way {
        private final boolean stops;
        private @Nullable Keyframes keyframes;

        Drum(boolean stops) {
            this.stops = stops;
        }

        void tick() {
            if (keyframes != null) {
                keyframes.accept(0, "beat");
            }
        }

        @Override
        public void start(Keyframes started) {
            keyframes = started;
        }

        @Override
        public void stop() {
            keyframes = stops ? null : keyframes;
        }
    }

    private static @Nullable String refusalOf(Drum drum, int entities) {
        AddedCost cost = new AddedCost(drum::tick, entities).of("drum", drum);
        return assertThrows(IllegalStateException.class, () -> cost.print("bare", Duration.ZERO, Duration.ZERO))
                .getMessage();
    }

    @Test
    void aWayThatDropsKeyframesIsCaught() {
        assertEquals("drum gave 15 keyframes in a turn, for 16 entities", refusalOf(new Drum(true), 16));
    }

    @Test
    void aWayThatGoesOnInTheBareTurnIsCaught() {
        assertEquals("drum gave keyframes after its stop", refusalOf(new Drum(false), 15));
    }
}
