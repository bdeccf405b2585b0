package dev.cueline.simulation;

/** The server that is simulated. */
public enum Mode {
    SPIGOT,
    PAPER,
    FOLIA
}
