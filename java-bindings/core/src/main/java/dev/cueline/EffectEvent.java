package dev.cueline;

import org.jspecify.annotations.Nullable;

/** A clip or a state asks the host for something. */
public sealed interface EffectEvent extends Event permits EventRecord {
    /** What is asked for. */
    EffectKind effectKind();
    /** The name or text. */
    String value();
    /** The place on the model, if the file names one. */
    @Nullable
    String locator();
    /** The {@link PlaybackEvent#playbackId} of its clip, or 0 for a state's entry and exit effects. */
    int playbackId();
}
