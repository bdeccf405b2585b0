package dev.cueline;

/** Why an animation lost the contest for a channel. */
public enum Rejection {
    /** The one playing has a higher priority. */
    LOWER_PRIORITY,
    /** The one playing has the same priority, and the incoming one's policy is to give way. */
    CONFLICT
}
