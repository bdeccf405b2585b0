package dev.cueline;

import java.nio.ByteBuffer;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;

/** Requests to play with no options. The first thousand or so names are encoded once, and any others on each call. */
final class PlayRequests {
    private static final int KEPT_BYTES = 1 << 16;
    /** Only ever appended to, so any thread may pass an address in it. */
    private static final ByteBuffer KEPT = ByteBuffer.allocateDirect(KEPT_BYTES);

    private static final Map<String, Long> ADDRESSES = new ConcurrentHashMap<>();
    private static volatile boolean isFull;

    private PlayRequests() {}

    static long of(String animation) {
        Long kept = ADDRESSES.get(animation);
        return kept != null ? kept : encode(animation);
    }

    private static long encode(String animation) {
        Request request = new Request().text(animation).optionalText(null);
        if (!isFull) {
            keep(animation, request.bytes());
        }
        return request.address();
    }

    private static synchronized void keep(String animation, ByteBuffer request) {
        isFull = request.remaining() > KEPT.remaining();
        if (!isFull) {
            long address = Native.addressOf(KEPT) + KEPT.position();
            KEPT.put(request);
            ADDRESSES.put(animation, address);
        }
    }
}
