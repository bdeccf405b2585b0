package dev.cueline;

/** A playback ended. */
public sealed interface StopEvent extends PlaybackEvent permits EventRecord {
    /** Why it ended. */
    StopReason reason();
    /**
     * Whether it is a commanded playback that did not finish, or a controller's clip that does not loop and had not
     * reached its end. A host then drops the action lines of its keyframes that wait at {@code after}.
     */
    boolean isCutShort();
}
