package dev.cueline;

import org.jspecify.annotations.Nullable;

/** The handles of one actor whose stop has not been read, oldest first, which is how stops mostly come. */
final class LivePlaybacks {
    private @Nullable Playback first;
    private @Nullable Playback last;

    /** The caller holds this object's lock. */
    void add(Playback playback) {
        if (last == null) {
            first = playback;
        } else {
            last.next = playback;
        }
        last = playback;
    }

    synchronized @Nullable Playback find(int serial) {
        Playback playback = first;
        while (playback != null && playback.serial != serial) {
            playback = playback.next;
        }
        return playback;
    }

    synchronized @Nullable Playback take(int serial) {
        Playback before = null;
        for (Playback playback = first; playback != null; before = playback, playback = playback.next) {
            if (playback.serial == serial) {
                if (before == null) {
                    first = playback.next;
                } else {
                    before.next = playback.next;
                }
                if (playback.next == null) {
                    last = before;
                }
                playback.next = null;
                return playback;
            }
        }
        return null;
    }
}
