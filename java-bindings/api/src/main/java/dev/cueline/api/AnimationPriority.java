package dev.cueline.api;

/** From lowest to highest. A higher priority preempts a lower one on the same channel. */
public enum AnimationPriority {
    /** For idling and moving about. */
    AMBIENT,
    /** For gestures and interactions. */
    UTILITY,
    /** For attacks and skills. A model's clips play at this priority. */
    ACTION,
    /** For flinches and staggers, which interrupt an attack. */
    REACTIVE,
    /** For deaths. Only another terminal animation can take its channel. */
    TERMINAL
}
