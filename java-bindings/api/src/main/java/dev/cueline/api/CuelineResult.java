package dev.cueline.api;

import java.util.Optional;
import org.jspecify.annotations.Nullable;

/**
 * A success, with its value if the call has one, or a failure with its reason.
 *
 * @param <T> the type of the value
 */
public final class CuelineResult<T> {
    private final @Nullable T value;
    private final @Nullable FailureKind failureKind;
    private final String reasonKey;
    private final String message;

    private CuelineResult(@Nullable T value, @Nullable FailureKind failureKind, String reasonKey, String message) {
        this.value = value;
        this.failureKind = failureKind;
        this.reasonKey = reasonKey;
        this.message = message;
    }

    /** A success, with null for a call that has no value. */
    public static <T> CuelineResult<T> success(@Nullable T value) {
        return new CuelineResult<>(value, null, "", "");
    }

    /** A failure, with a stable key for programs and a message for people. */
    public static <T> CuelineResult<T> failure(FailureKind kind, String reasonKey, String message) {
        return new CuelineResult<>(null, kind, reasonKey, message);
    }

    /** Whether the call did what was asked. */
    public boolean isSuccess() {
        return failureKind == null;
    }

    /** Whether it did not; {@link #reasonKey} says why. */
    public boolean isFailure() {
        return failureKind != null;
    }

    /** Empty for a failure, and for a call that has no value. */
    public Optional<T> optionalValue() {
        return Optional.ofNullable(value);
    }

    /** Null for a success. */
    public @Nullable FailureKind failureKind() {
        return failureKind;
    }

    /** A stable key such as {@code animation.conflict_lower_priority}; empty for a success. */
    public String reasonKey() {
        return reasonKey;
    }

    /** The reason in words; empty for a success. */
    public String message() {
        return message;
    }

    @Override
    public String toString() {
        return isSuccess() ? "success: " + value : reasonKey + ": " + message;
    }
}
