package dev.cueline;

import java.util.Arrays;
import java.util.Set;

/** Walks the events of a native batch, a bufferful at a time, and resolves the pins that they refer to. */
final class RowReader {
    /** A step with more rows than this takes one more downcall for each bufferful. */
    private static final int MAX_ROWS = 16_384;

    /** The current event. */
    final EventRow row;

    private final long batch;
    private final PinCache cache = new PinCache();
    private int capacity = 64;
    private DirectWords buffer = new DirectWords(capacity * EventRow.WORDS);
    private int rowCount;
    private int nextRow;
    private int pinCount;
    private int eventsRead;
    private boolean mayHaveMore;

    RowReader(long batch, ActorTable actors) {
        this.batch = batch;
        row = new EventRow(actors, new long[capacity * EventRow.WORDS], new Object[64]);
    }

    void step(StepInput input, Set<Long> passedOver) {
        restart(input.step(batch, passedOver, buffer, capacity));
    }

    /** A step of no entities, which frees the events and pins that have been read. */
    void forgetDelivered() {
        restart(Native.step(batch, buffer.address, 0, false, buffer.address, 0, buffer.address, 0));
    }

    private void restart(int rows) {
        pinCount = 0;
        eventsRead = 0;
        accept(rows);
    }

    void expectEvents() {
        mayHaveMore = true;
    }

    boolean hasUnread() {
        return mayHaveMore || nextRow < rowCount;
    }

    /** Moves {@link #row} to the next event, if there is one. */
    boolean advance() {
        while (nextRow < rowCount || refill()) {
            row.moveTo(nextRow);
            if (row.kind() != EventRow.PIN) {
                nextRow++;
                eventsRead++;
                return true;
            }
            resolvePin();
            nextRow++;
        }
        return false;
    }

    /** Whether the current event's playback has been stopped since the step. */
    boolean isWithdrawn() {
        return Native.isWithdrawn(batch, eventsRead - 1);
    }

    private boolean refill() {
        if (!mayHaveMore) {
            return false;
        }
        if (rowCount == capacity && capacity < MAX_ROWS) {
            buffer = new DirectWords(4 * capacity * EventRow.WORDS);
            row.words = new long[4 * capacity * EventRow.WORDS];
            capacity *= 4;
        }
        accept(Native.readRows(batch, pinCount, buffer.address, capacity));
        return rowCount > 0;
    }

    private void accept(int rows) {
        buffer.words.get(0, row.words, 0, rows * EventRow.WORDS);
        row.prefetchActors(rows);
        rowCount = rows;
        nextRow = 0;
        mayHaveMore = rows == capacity;
    }

    private void resolvePin() {
        Object pinned = cache.get(row.pinKey());
        if (pinned == null) {
            Reply reply = new Reply(Native.describePin(batch, pinCount));
            pinned = reply.flag() ? new Animation(reply) : reply.text();
            cache.put(row.pinKey(), pinned);
        }
        if (pinCount + 1 == row.pins.length) {
            row.pins = Arrays.copyOf(row.pins, 2 * row.pins.length);
        }
        row.pins[++pinCount] = pinned;
    }
}
