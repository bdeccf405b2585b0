package dev.cueline;

import java.util.concurrent.atomic.AtomicReferenceFieldUpdater;
import org.jspecify.annotations.Nullable;

/**
 * The handles of one actor, newest first. Each stays until its stop has been read and another is added.
 *
 * <p>Only {@link #add} changes the list, and a reader that is under way still finds every handle that stays.
 */
final class LivePlaybacks {
    private static final AtomicReferenceFieldUpdater<LivePlaybacks, Playback> NEWEST =
            AtomicReferenceFieldUpdater.newUpdater(LivePlaybacks.class, Playback.class, "newest");

    private volatile @Nullable Playback newest;

    /** The caller holds this object's lock. */
    void add(Playback playback) {
        Playback kept = playback;
        for (Playback older = newest; older != null; older = older.older) {
            if (!older.isStopRead) {
                kept.older = older;
                kept = older;
            }
        }
        kept.older = null;
        NEWEST.lazySet(this, playback);
    }

    @Nullable
    Playback find(int serial) {
        Playback listed = findListed(serial);
        return listed != null ? listed : findOnceListed(serial);
    }

    /** Waits for a call on another thread that has begun the playback, and is about to add it. */
    private synchronized @Nullable Playback findOnceListed(int serial) {
        return findListed(serial);
    }

    private @Nullable Playback findListed(int serial) {
        Playback playback = newest;
        while (playback != null && playback.serial != serial) {
            playback = playback.older;
        }
        return playback;
    }
}
