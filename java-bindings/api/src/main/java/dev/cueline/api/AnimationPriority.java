package dev.cueline.api;

/** From lowest to highest. A higher priority preempts a lower one on the same channel. */
public enum AnimationPriority {
    AMBIENT,
    UTILITY,
    ACTION,
    REACTIVE,
    TERMINAL
}
