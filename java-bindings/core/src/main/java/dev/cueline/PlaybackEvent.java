package dev.cueline;

import org.jspecify.annotations.Nullable;

/** An event of a commanded playback, or of a controller's clip. */
public sealed interface PlaybackEvent extends Event
        permits PlayEvent, KeyframeEvent, StopEvent, ChangeEvent, QueuedEvent {
    /** The same from the play to the stop, and different from that of the actor's other playbacks. Never 0. */
    int playbackId();
    /** The handle of a commanded playback, be it from a call, a {@code then} or a restore. Null for a controller's clip. */
    @Nullable
    Playback playback();
    /** The definition that it began with. */
    Animation animation();
    /** The channel of a commanded playback, or null for a controller's clip. */
    @Nullable
    String channel();
    /** The layer of a controller's clip, or null for a commanded playback. */
    @Nullable
    String layer();
}
