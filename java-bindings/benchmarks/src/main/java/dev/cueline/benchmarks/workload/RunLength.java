package dev.cueline.benchmarks.workload;

import java.time.Duration;

/** How long the parts of a run take. With {@code BENCH=quick}, a run only shows that the benchmarks work. */
public final class RunLength {
    public static final boolean IS_QUICK = "quick".equals(System.getenv("BENCH"));

    private RunLength() {}

    public static Duration of(Duration full) {
        return IS_QUICK ? Duration.ofMillis(200) : full;
    }
}
