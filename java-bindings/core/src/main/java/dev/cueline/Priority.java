package dev.cueline;

/** Which of two animations gets a channel. A later one here preempts an earlier one. */
public enum Priority {
    /** Idling and other background motion. */
    AMBIENT,
    /** Interactions and gestures. */
    UTILITY,
    /** Attacks and skills, and any clip that is commanded by name. */
    ACTION,
    /** Flinches and staggers. */
    REACTIVE,
    /** Deaths. */
    TERMINAL
}
