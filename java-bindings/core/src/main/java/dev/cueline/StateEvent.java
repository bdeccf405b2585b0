package dev.cueline;

import org.jspecify.annotations.Nullable;

/** A layer changed state. */
public sealed interface StateEvent extends Event permits EventRecord {
    /** The layer that changed. */
    String layerName();
    /** Null for a layer that was new or resting. */
    @Nullable
    String from();
    /** Null for a layer that now rests. */
    @Nullable
    String to();
}
