package dev.cueline;

import static java.util.Objects.requireNonNull;

import java.util.Objects;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** The value of a fact or a variable: a number, a string, or nothing. */
public final class Value {
    /** Reads as 0, and is what {@code ??} looks for. */
    public static final Value UNSET = new Value(false, 0, null);

    private final boolean isSet;
    private final float number;
    private final @Nullable String text;

    private Value(boolean isSet, float number, @Nullable String text) {
        this.isSet = isSet;
        this.number = number;
        this.text = text;
    }

    /** A number. The engine refuses one that is not finite. */
    public static Value of(float number) {
        return new Value(true, number, null);
    }
    /** 1 or 0. */
    public static Value of(boolean flag) {
        return of(flag ? 1f : 0f);
    }
    /** A string. The engine stores the empty string as the number 0, as Molang does. */
    public static Value of(String text) {
        return new Value(true, 0, requireNonNull(text));
    }

    /** False for {@link #UNSET}. */
    public boolean isSet() {
        return isSet;
    }
    /** The number, or 0 if it is not one. */
    public float number() {
        return number;
    }
    /** The string, if it is one. */
    public Optional<String> text() {
        return Optional.ofNullable(text);
    }

    static Value read(Reply reply) {
        if (!reply.flag()) {
            return UNSET;
        }
        String text = reply.optionalText();
        return text == null ? of((float) reply.real()) : of(text);
    }

    Request writeTo(Request request) {
        if (!isSet) {
            return request.flag(false);
        }
        return text != null
                ? request.flag(true).text(text)
                : request.flag(true).optionalText(null).real(number);
    }

    @Override
    public boolean equals(@Nullable Object other) {
        return other instanceof Value value
                && value.isSet == isSet
                && Float.compare(value.number, number) == 0
                && Objects.equals(value.text, text);
    }

    @Override
    public int hashCode() {
        return Objects.hash(isSet, number, text);
    }

    @Override
    public String toString() {
        return text != null ? "'" + text + "'" : isSet ? Float.toString(number) : "unset";
    }
}
