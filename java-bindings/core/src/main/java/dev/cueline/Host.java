package dev.cueline;

import org.jspecify.annotations.Nullable;

/** What the program that steps an engine decides. Its methods are called on the thread that is dispatching. */
public interface Host {
    /**
     * Whether the calling thread may touch an actor now. It is asked before every callback, so keep it cheap.
     *
     * <p>On a no, the actor's remaining events are held back, in order. The next dispatch on a thread that says yes
     * delivers them first. Events are also held while another batch is delivering earlier ones of their actor, and
     * that batch goes on to them if its thread says yes. Once 1,024 are held, steps pass over the actor, and the facts
     * given with it, until they are delivered.
     *
     * <p>It is not asked about a removed actor, whose last events wait only for its earlier ones.
     */
    default boolean owns(Actor actor) {
        return true;
    }

    /** Runs a keyframe's action line. It follows all listeners, unless one of them has stopped the playback. */
    default void runAction(KeyframeEvent event, ActionLine action) {}

    /** Hears what a listener of {@code owner} threw, or with {@code null} what one of these methods threw. */
    default void onFailure(@Nullable Owner owner, Throwable failure) {
        String culprit = owner == null ? "The host" : "A listener of " + owner.name();
        System.getLogger("dev.cueline").log(System.Logger.Level.WARNING, culprit + " failed", failure);
    }
}
