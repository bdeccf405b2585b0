package dev.cueline.host.sensing;

import dev.cueline.host.world.Sense;

/**
 * Turns a player's events into one pulse for each press of a key. A client reports a right click once for each hand and
 * each thing that it tries, and swings its arm for a right click or a drop just as for an attack.
 */
final class Gestures {
    /** The packets of one press can fall on both sides of a tick's end. */
    private static final int SPREAD_TICKS = 1;

    private static final long NEVER = Long.MIN_VALUE;

    private long clickTick = NEVER;
    /** When the right click or the drop came that may still be followed by its swing. */
    private long swingCauseTick = NEVER;

    /** Whether an event is a pulse. One that was cancelled is none, but the client swings for it all the same. */
    boolean admits(Sense gesture, long tick, boolean isCancelled) {
        switch (gesture) {
            case RIGHT_CLICK -> {
                swingCauseTick = tick;
                if (isCancelled || isSamePress(clickTick, tick)) {
                    return false;
                }
                clickTick = tick;
            }
            case DROP_ITEM -> swingCauseTick = tick;
            case SWING_MAIN_HAND, SWING_OFF_HAND -> {
                boolean isCaused = isSamePress(swingCauseTick, tick);
                swingCauseTick = NEVER;
                // The off hand never attacks, so its swing misleads nobody.
                if (isCaused && gesture == Sense.SWING_MAIN_HAND) {
                    return false;
                }
            }
            default -> {}
        }
        return !isCancelled;
    }

    private static boolean isSamePress(long earlierTick, long tick) {
        return earlierTick <= tick && earlierTick >= tick - SPREAD_TICKS;
    }
}
