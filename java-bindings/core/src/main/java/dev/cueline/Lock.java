package dev.cueline;

/** A control that a state locks. */
public enum Lock {
    /** The direction of movement. */
    DIRECTION,
    /** Jumping. */
    JUMP,
    /** The switch from a free camera to a locked one, written {@code LOCK}. */
    CAMERA,
    /** All movement. */
    MOVE,
    /** Sneaking. */
    SNEAK;

    /** The name that controller files use. */
    public String nameInFiles() {
        return this == CAMERA ? "LOCK" : name();
    }
}
