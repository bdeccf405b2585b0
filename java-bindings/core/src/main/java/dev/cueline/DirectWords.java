package dev.cueline;

import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.nio.LongBuffer;

/** A direct buffer of 64-bit words, and its address. */
final class DirectWords {
    final LongBuffer words;
    final long address;

    DirectWords(int capacity) {
        ByteBuffer bytes = ByteBuffer.allocateDirect(Math.multiplyExact(capacity + 1, Long.BYTES))
                .alignedSlice(Long.BYTES)
                .order(ByteOrder.nativeOrder());
        words = bytes.asLongBuffer();
        address = Native.addressOf(bytes);
    }

    /** This buffer or a larger one, now holding the first {@code count} of {@code source}. */
    DirectWords holding(long[] source, int count) {
        DirectWords target = count <= words.capacity() ? this : new DirectWords(source.length);
        target.words.put(0, source, 0, count);
        return target;
    }
}
