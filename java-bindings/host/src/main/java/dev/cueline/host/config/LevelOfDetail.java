package dev.cueline.host.config;

/** While no player is within {@code distanceBlocks} of an entity, it is sensed only every {@code periodTicks}. */
public record LevelOfDetail(double distanceBlocks, int periodTicks) {
    private static final int MAX_PERIOD_TICKS = 1200;

    /** Throws IllegalArgumentException for a value out of range. */
    public LevelOfDetail {
        if (!(distanceBlocks >= 0 && Double.isFinite(distanceBlocks))) {
            throw new IllegalArgumentException("the distance must be 0 blocks or more, not " + distanceBlocks);
        }
        if (periodTicks < 1 || periodTicks > MAX_PERIOD_TICKS) {
            throw new IllegalArgumentException(
                    "the period must be from 1 to " + MAX_PERIOD_TICKS + " ticks, not " + periodTicks);
        }
    }
}
