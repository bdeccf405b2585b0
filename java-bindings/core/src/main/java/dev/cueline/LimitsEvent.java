package dev.cueline;

import java.util.Set;

/** The movement limit and locks of all of an actor's layers together. */
public sealed interface LimitsEvent extends Event permits EventRecord {
    /** The factor on movement speed: 1 is unhindered, 0 is rooted. */
    float moveLimit();
    /** The locked controls. */
    Set<Lock> locks();
}
