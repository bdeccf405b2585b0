package dev.cueline.simulation;

/** A way in which a server, a fork or another plugin may depart from what Cueline relies on. */
public enum Misbehaviour {
    /** The timer that steps Cueline's entities misses every third tick. */
    SKIPS_TICKS,
    /** That timer runs on a thread other than its region's, which claims to own the region. */
    STRAYS_FROM_THREAD,
    /** An entity leaves with neither of the two events. */
    HIDES_REMOVALS,
    /** {@code Entity.remove} does nothing. */
    IGNORES_REMOVE,
    /** An entity that a plugin spawns is discarded at once, as when another plugin cancels the event. */
    CANCELS_SPAWNS,
    /** Folia's regions run no task of the region scheduler. */
    STALLS_REGIONS
}
