package dev.cueline;

/**
 * Something that happened to an actor. It is valid only during the callback that receives it.
 *
 * <p>Only that callback tells its kind. One object stands for every kind, so {@code instanceof} and a {@code switch}
 * on its type do not.
 */
public sealed interface Event permits PlaybackEvent, StateEvent, EffectEvent, LimitsEvent, RootMotionEvent {
    /** Whom it happened to. */
    Actor actor();
}
