package dev.cueline;

import org.jspecify.annotations.Nullable;

/** What a request for a state may add. It is immutable: start from {@link #DEFAULT}. */
public final class StateOptions {
    /** Speed 1, and movement does not end the state. */
    public static final StateOptions DEFAULT = new StateOptions(1, null);

    private record MoveBreak(int afterTicks, boolean needsFreshMove) {}

    private final double speed;
    private final @Nullable MoveBreak moveBreak;

    private StateOptions(double speed, @Nullable MoveBreak moveBreak) {
        this.speed = speed;
        this.moveBreak = moveBreak;
    }

    /** A factor on the state's own speed. */
    public StateOptions withSpeed(double factor) {
        return new StateOptions(factor, moveBreak);
    }

    /**
     * In a player controller, lets {@code is_moving} end the state from this tick of it on, even if it is exclusive.
     * With {@code needsFreshMove}, movement that began before the state does not count.
     */
    public StateOptions withCancelOnMove(int afterTicks, boolean needsFreshMove) {
        return new StateOptions(speed, new MoveBreak(afterTicks, needsFreshMove));
    }

    Request writeTo(Request request) {
        request.real(speed).flag(moveBreak != null);
        return moveBreak == null
                ? request
                : request.integer(moveBreak.afterTicks()).flag(moveBreak.needsFreshMove());
    }
}
