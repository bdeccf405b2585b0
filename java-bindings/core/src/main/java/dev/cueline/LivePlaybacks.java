package dev.cueline;

import java.util.concurrent.atomic.AtomicReferenceFieldUpdater;
import java.util.concurrent.locks.LockSupport;
import org.jspecify.annotations.Nullable;

/**
 * The handles of one actor, newest first. Each is listed before its play, so that no event of it can come sooner.
 *
 * <p>It needs no lock. Handles are added only at the front, and a link only ever skips those that are spent. So a race
 * may keep a spent handle for longer, but loses no other.
 */
final class LivePlaybacks {
    private static final AtomicReferenceFieldUpdater<LivePlaybacks, Playback> NEWEST =
            AtomicReferenceFieldUpdater.newUpdater(LivePlaybacks.class, Playback.class, "newest");

    private volatile @Nullable Playback newest;

    /** Also drops those that are spent. */
    void add(Playback playback) {
        Playback first;
        do {
            first = newest;
            playback.older = first;
            for (Playback kept = playback; kept != null; kept = kept.older) {
                kept.older = firstUnspent(kept.older);
            }
        } while (!NEWEST.compareAndSet(this, first, playback));
    }

    private static @Nullable Playback firstUnspent(@Nullable Playback first) {
        Playback playback = first;
        while (playback != null && playback.isSpent) {
            playback = playback.older;
        }
        return playback;
    }

    /** Waits for any call on another thread that may have begun that playback, and has yet to number its handle. */
    @Nullable
    Playback find(int serial) {
        while (true) {
            boolean isUnderWay = false;
            for (Playback playback = newest; playback != null; playback = playback.older) {
                int known = playback.serial;
                if (known == serial) {
                    return playback;
                }
                isUnderWay |= known == Playback.UNDER_WAY;
            }
            if (!isUnderWay) {
                return null;
            }
            LockSupport.parkNanos(1);
        }
    }
}
