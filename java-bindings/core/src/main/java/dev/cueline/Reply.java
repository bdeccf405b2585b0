package dev.cueline;

import static java.util.Objects.requireNonNull;

import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.nio.charset.StandardCharsets;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/** Reads the result of a native call, in the layout of {@code src/jni/wire.rs}. */
final class Reply {
    private final byte[] bytes;
    private final ByteBuffer buffer;

    Reply(byte[] bytes) {
        this.bytes = bytes;
        buffer = ByteBuffer.wrap(bytes).order(ByteOrder.LITTLE_ENDIAN);
    }

    static List<String> texts(byte[] bytes) {
        return new Reply(bytes).list(Reply::text);
    }

    int integer() {
        return buffer.getInt();
    }

    long word() {
        return buffer.getLong();
    }

    double real() {
        return buffer.getDouble();
    }

    boolean flag() {
        return integer() != 0;
    }

    @Nullable
    String optionalText() {
        int length = integer();
        if (length < 0) {
            return null;
        }
        int start = buffer.position();
        buffer.position(start + length);
        return new String(bytes, start, length, StandardCharsets.UTF_8);
    }

    String text() {
        return requireNonNull(optionalText());
    }

    <T> List<T> list(Function<Reply, T> item) {
        List<T> items = new ArrayList<>();
        for (int left = integer(); left > 0; left--) {
            items.add(item.apply(this));
        }
        return List.copyOf(items);
    }
}
