package dev.cueline;

import java.util.Collections;
import java.util.EnumSet;
import java.util.List;
import java.util.Set;
import java.util.stream.IntStream;

/** Enum values by the codes of {@code src/boundary/codes.rs}, which are their ordinals. Add only at the end. */
final class Codes {
    static final List<LoopMode> LOOP_MODES = List.of(LoopMode.values());
    static final List<StopReason> STOP_REASONS = List.of(StopReason.values());
    static final List<EffectKind> EFFECT_KINDS = List.of(EffectKind.values());
    static final List<PlaybackState> PLAYBACK_STATES = List.of(PlaybackState.values());
    static final List<Rejection> REJECTIONS = List.of(Rejection.values());
    /** Every set of locks, by a mask of ordinals. */
    static final List<Set<Lock>> LOCK_SETS =
            IntStream.range(0, 1 << Lock.values().length).mapToObj(Codes::locks).toList();

    private Codes() {}

    private static Set<Lock> locks(int mask) {
        Set<Lock> locks = EnumSet.allOf(Lock.class);
        locks.removeIf(lock -> (mask & (1 << lock.ordinal())) == 0);
        return Collections.unmodifiableSet(locks);
    }
}
