package dev.cueline;

import java.nio.ByteBuffer;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import org.jspecify.annotations.Nullable;

/** An engine's requests to play with no options, encoded once for each of the first two thousand or so names. */
final class KeptPlays {
    private static final int MAX_BYTES = 1 << 16;
    private static final int MAX_NAME_CHARS = 256;
    /** Only ever appended to, so any thread may pass an address in it, and an address always means one name. */
    private final ByteBuffer requests = ByteBuffer.allocateDirect(MAX_BYTES);

    private final Map<String, Long> addresses = new ConcurrentHashMap<>();
    private volatile boolean isFull;

    /** Null if there was no room for it. */
    @Nullable
    Long addressOf(String animation) {
        Long address = addresses.get(animation);
        return address != null || isFull || animation.length() > MAX_NAME_CHARS
                ? address
                : addresses.computeIfAbsent(animation, this::keep);
    }

    private synchronized @Nullable Long keep(String animation) {
        ByteBuffer request = new Request().text(animation).bytes();
        if (request.remaining() > requests.remaining()) {
            isFull = true;
            return null;
        }
        long address = Native.addressOf(requests) + requests.position();
        requests.put(request);
        return address;
    }
}
