package dev.cueline;

/**
 * Hears events on the thread that steps their actor. No lock is held, so it may call the engine.
 *
 * <p>An event object is reused as soon as the callback returns; what its methods return may be kept. Whatever a
 * listener throws goes to {@link Host#onFailure}, and the other listeners still hear the event.
 */
public interface Listener {
    /** A playback began. Exactly one stop will follow. */
    default void onPlay(PlayEvent event) {}
    /** A playback reached a keyframe. */
    default void onKeyframe(KeyframeEvent event) {}
    /** A playback ended. */
    default void onStop(StopEvent event) {}
    /** A commanded playback was paused, resumed, given a new speed or moved. */
    default void onChange(ChangeEvent event) {}
    /** A playback began to wait for its channel. Exactly one play or drop will follow. */
    default void onQueued(QueuedEvent event) {}
    /** A playback that was waiting will never start. It gets no play and no stop. */
    default void onDropped(PlaybackEvent event) {}
    /** A layer changed state. */
    default void onState(StateEvent event) {}
    /** A clip or a state asks for a sound, particle, command, entity event or script. */
    default void onEffect(EffectEvent event) {}
    /** The movement limit or the locks changed. */
    default void onLimits(LimitsEvent event) {}
    /** The animation moved the actor in this step. */
    default void onRootMotion(RootMotionEvent event) {}
    /** The actor's model is now the one named. */
    default void onModel(Actor actor, String model) {}
    /** The actor has been dead for 100 ticks. */
    default void onCorpseExpired(Actor actor) {}
    /** Something that the host should log, such as Molang that ran past its budget. */
    default void onWarning(Actor actor, String message) {}
}
