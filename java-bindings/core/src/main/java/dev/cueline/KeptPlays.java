package dev.cueline;

import java.nio.ByteBuffer;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import org.jspecify.annotations.Nullable;

/** Requests to play with no options, encoded once for each of the first two thousand or so names. */
final class KeptPlays {
    private static final int MAX_BYTES = 1 << 16;
    /** Only ever appended to, so any thread may pass an address in it, and an address always means one name. */
    private static final ByteBuffer REQUESTS = ByteBuffer.allocateDirect(MAX_BYTES);

    private static final Map<String, Long> ADDRESSES = new ConcurrentHashMap<>();
    private static volatile boolean isFull;

    private KeptPlays() {}

    /** Null if there was no room for it. */
    static @Nullable Long addressOf(String animation) {
        Long address = ADDRESSES.get(animation);
        return address != null || isFull ? address : ADDRESSES.computeIfAbsent(animation, KeptPlays::keep);
    }

    private static synchronized @Nullable Long keep(String animation) {
        ByteBuffer request = new Request().text(animation).bytes();
        if (request.remaining() > REQUESTS.remaining()) {
            // One overlong name must not end the keeping.
            isFull = REQUESTS.position() > MAX_BYTES / 2;
            return null;
        }
        long address = Native.addressOf(REQUESTS) + REQUESTS.position();
        REQUESTS.put(request);
        return address;
    }
}
