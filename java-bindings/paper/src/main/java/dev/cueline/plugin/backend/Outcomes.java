package dev.cueline.plugin.backend;

import dev.cueline.CuelineException;
import dev.cueline.api.CuelineResult;
import dev.cueline.api.FailureKind;
import dev.cueline.api.internal.Unavailable;
import dev.cueline.host.world.ObjectGoneException;
import java.util.Objects;
import java.util.function.Supplier;

/** Turns what is thrown behind the API into results, so that nothing is thrown through it. */
public final class Outcomes {
    private Outcomes() {}

    static <T> CuelineResult<T> attempt(Supplier<CuelineResult<T>> call) {
        try {
            return call.get();
        } catch (ObjectGoneException gone) {
            return failure(FailureKind.REJECTED, "animation.entity_invalid", gone);
        } catch (CuelineException refusal) {
            return switch (refusal.code()) {
                case CLOSED, UNAVAILABLE -> failure(FailureKind.UNAVAILABLE, Unavailable.REASON_KEY, refusal);
                case OWNER_REVOKED -> failure(FailureKind.REJECTED, "animation.owner_disabled", refusal);
                case ACTOR_REMOVED -> failure(FailureKind.REJECTED, "animation.entity_invalid", refusal);
                case NOT_FOUND -> failure(FailureKind.NOT_FOUND, "animation.definition_unknown", refusal);
                case INVALID -> failure(FailureKind.INVALID_INPUT, "animation.input_invalid", refusal);
                case LIMIT -> failure(FailureKind.INVALID_INPUT, "animation.limit_exceeded", refusal);
                default -> failure(FailureKind.INTERNAL_ERROR, "cueline.internal_error", refusal);
            };
        } catch (IllegalArgumentException | NullPointerException badArgument) {
            return failure(FailureKind.INVALID_INPUT, "animation.input_invalid", badArgument);
        } catch (RuntimeException fault) {
            return failure(FailureKind.INTERNAL_ERROR, "cueline.internal_error", fault);
        }
    }

    /** For a call that has no way to report a failure. */
    public static <T> T orElse(Supplier<T> call, T fallback) {
        return attempt(() -> CuelineResult.success(call.get())).optionalValue().orElse(fallback);
    }

    private static <T> CuelineResult<T> failure(FailureKind kind, String reasonKey, RuntimeException cause) {
        return CuelineResult.failure(kind, reasonKey, Objects.requireNonNullElse(cause.getMessage(), cause.toString()));
    }
}
