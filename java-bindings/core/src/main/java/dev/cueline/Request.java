package dev.cueline;

import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.nio.CharBuffer;
import java.nio.charset.CharacterCodingException;
import java.nio.charset.StandardCharsets;
import org.jspecify.annotations.Nullable;

/**
 * The arguments of one native call that are not primitives, in the layout of {@code src/jni/wire.rs}.
 *
 * <p>They go to a direct buffer of the calling thread, so the call needs no JNI string function. A thread has one
 * request at a time.
 */
final class Request {
    private static final int USUAL_BYTES = 4096;
    private static final int MAX_BYTES = 1 << 30;
    private static final int ABSENT = -1;
    /** A buffer begins with its own address, then the length of the request. */
    private static final int LENGTH_OFFSET = Long.BYTES;

    private static final int HEADER_BYTES = LENGTH_OFFSET + Integer.BYTES;
    /** The value is of a JDK class, since a thread that outlives this class loader would keep one of ours alive. */
    private static final ThreadLocal<ByteBuffer> BUFFERS = new ThreadLocal<>();

    private ByteBuffer buffer;

    Request() {
        buffer = threadBuffer().position(HEADER_BYTES);
    }

    /** The calling thread's buffer, which begins with its own address. A call may also write its result there. */
    static ByteBuffer threadBuffer() {
        ByteBuffer kept = BUFFERS.get();
        return kept != null && kept.capacity() == USUAL_BYTES ? kept : replaceBuffer(USUAL_BYTES);
    }

    /** The address of a request that holds one string. */
    static long of(String text) {
        return new Request().text(text).address();
    }

    /** Gives this thread a new buffer, which stays reachable until its next request. */
    private static ByteBuffer replaceBuffer(int bytes) {
        NativeLibrary.load();
        ByteBuffer fresh = ByteBuffer.allocateDirect(bytes).order(ByteOrder.LITTLE_ENDIAN);
        fresh.putLong(0, Native.addressOf(fresh));
        BUFFERS.set(fresh);
        return fresh;
    }

    private ByteBuffer reserve(int bytes) {
        if (buffer.remaining() < bytes) {
            long needed = (long) buffer.position() + bytes;
            if (needed >= MAX_BYTES) {
                throw new CuelineException(CuelineException.Code.LIMIT, "the arguments of a call have at most 1 GiB");
            }
            ByteBuffer written = buffer.flip().position(HEADER_BYTES);
            buffer = replaceBuffer(2 * (int) needed).position(HEADER_BYTES).put(written);
        }
        return buffer;
    }

    Request integer(int number) {
        reserve(Integer.BYTES).putInt(number);
        return this;
    }

    Request word(long bits) {
        reserve(Long.BYTES).putLong(bits);
        return this;
    }

    Request real(double number) {
        reserve(Double.BYTES).putDouble(number);
        return this;
    }

    Request flag(boolean flag) {
        return integer(flag ? 1 : 0);
    }

    Request optionalReal(@Nullable Double number) {
        return number == null ? flag(false) : flag(true).real(number);
    }

    Request optionalCode(@Nullable Enum<?> value) {
        return value == null ? flag(false) : flag(true).integer(value.ordinal());
    }

    Request optionalText(@Nullable String text) {
        return text == null ? integer(ABSENT) : text(text);
    }

    /** Writes a string as UTF-8, and allocates nothing if it is ASCII. */
    Request text(String text) {
        int length = text.length();
        ByteBuffer target = integer(length).reserve(length);
        int start = target.position();
        for (int index = 0; index < length; index++) {
            char character = text.charAt(index);
            if (character >= 0x80) {
                target.position(start - Integer.BYTES);
                return encoded(text);
            }
            target.put(start + index, (byte) character);
        }
        target.position(start + length);
        return this;
    }

    private Request encoded(String text) {
        try {
            ByteBuffer bytes = StandardCharsets.UTF_8.newEncoder().encode(CharBuffer.wrap(text));
            integer(bytes.remaining()).reserve(bytes.remaining()).put(bytes);
            return this;
        } catch (CharacterCodingException loneSurrogate) {
            throw new CuelineException(CuelineException.Code.INVALID, "a string holds half of a surrogate pair");
        }
    }

    long address() {
        return buffer.putInt(LENGTH_OFFSET, buffer.position() - HEADER_BYTES).getLong(0) + LENGTH_OFFSET;
    }
}
