package dev.cueline;

import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** The answer to a request to play: a playback, or the reason why it lost the contest for its channel. */
public final class PlayResult {
    private final @Nullable Playback playback;
    private final @Nullable Rejection rejection;

    private PlayResult(@Nullable Playback playback, @Nullable Rejection rejection) {
        this.playback = playback;
        this.rejection = rejection;
    }

    static PlayResult started(Playback playback) {
        return new PlayResult(playback, null);
    }

    static PlayResult rejected(Rejection rejection) {
        return new PlayResult(null, rejection);
    }

    /** Whether it got the channel. */
    public boolean isStarted() {
        return playback != null;
    }

    /**
     * The playback that began.
     *
     * @throws IllegalStateException if the request was rejected
     */
    public Playback playback() {
        if (playback == null) {
            throw new IllegalStateException("the request to play was rejected: " + rejection);
        }
        return playback;
    }

    /** Empty if it started. */
    public Optional<Rejection> rejection() {
        return Optional.ofNullable(rejection);
    }
}
