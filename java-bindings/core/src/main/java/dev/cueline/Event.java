package dev.cueline;

/** Something that happened to an actor. It is valid only during the callback that receives it. */
public sealed interface Event permits PlaybackEvent, StateEvent, EffectEvent, LimitsEvent, RootMotionEvent {
    /** Whom it happened to. */
    Actor actor();
}
