package dev.cueline;

/** What an effect asks the host to do. */
public enum EffectKind {
    /** Play a sound. */
    SOUND,
    /** Show a particle. */
    PARTICLE,
    /** Run a command, given without its slash. */
    COMMAND,
    /** Raise an entity event, given without its selector. */
    EVENT,
    /** Any other line, exactly as it was written. */
    SCRIPT
}
