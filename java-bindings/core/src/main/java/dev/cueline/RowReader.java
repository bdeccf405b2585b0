package dev.cueline;

import java.nio.LongBuffer;
import java.util.Arrays;
import java.util.Set;

/** Walks the events of a native batch, a bufferful at a time, and resolves the pins that they refer to. */
final class RowReader {
    /** A step with more rows than this takes one more downcall for each bufferful. */
    private static final int MAX_ROWS = 16_384;

    /** So few that their actors stay in the nearest cache from being fetched to being heard of. */
    private static final int ROWS_PER_RUN = 64;

    /** The current event. */
    final EventRow row;

    /** Copied from the native buffer, since every dispatch reads them. */
    long[] heads;
    /** Never read. Without it the compiler would drop the fetching of actors. */
    int touched;

    private final long batch;
    private final ActorTable actors;
    private final PinCache cache = new PinCache();
    private int capacity = 64;
    private DirectWords buffer = newBuffer(capacity);
    private int rowCount;
    private int nextRow;
    private int runEnd;
    /** In the earlier bufferfuls since the step. */
    private int earlierRows;

    private int pinCount;
    private boolean mayHaveMore;

    RowReader(long batch, ActorTable actors) {
        this.batch = batch;
        this.actors = actors;
        heads = new long[capacity * EventRow.HEAD_WORDS];
        row = new EventRow(actors, detailsIn(buffer, capacity), new Object[64]);
    }

    private static DirectWords newBuffer(int rows) {
        return new DirectWords(rows * (EventRow.HEAD_WORDS + EventRow.DETAIL_WORDS));
    }

    private static LongBuffer detailsIn(DirectWords buffer, int rows) {
        return buffer.words.slice(rows * EventRow.HEAD_WORDS, rows * EventRow.DETAIL_WORDS);
    }

    void step(StepInput input, Set<Long> passedOver) {
        restart(input.step(batch, passedOver, buffer, capacity));
    }

    /** A step of no entities, which frees the events and pins that have been read. */
    void forgetDelivered() {
        restart(Native.step(batch, buffer.address, 0, buffer.address, 0, buffer.address, 0));
    }

    private void restart(int rows) {
        pinCount = 0;
        rowCount = 0;
        earlierRows = 0;
        accept(rows);
    }

    void expectEvents() {
        mayHaveMore = true;
    }

    boolean hasUnread() {
        return mayHaveMore || nextRow < rowCount;
    }

    /** The first row of the run of events that has been {@link #prepare prepared}. */
    int runStart() {
        return nextRow;
    }

    int runEnd() {
        return runEnd;
    }

    /** Has a row of that run count as read. */
    void pass(int index) {
        nextRow = index + 1;
    }

    /** Resolves pins and refills the buffer until a run of events comes next. Returns false if there are no more. */
    boolean prepare() {
        while (nextRow < rowCount || refill()) {
            row.moveTo(heads, nextRow);
            if (row.kind() != EventRow.PIN) {
                runEnd = Math.min(rowCount, nextRow + ROWS_PER_RUN);
                // In one tight loop the cache misses overlap. In the dispatch they would queue.
                touched = actors.touch(heads, nextRow, runEnd);
                return true;
            }
            resolvePin();
            nextRow++;
        }
        return false;
    }

    /** Whether the current event's playback has been stopped since the step. */
    boolean isWithdrawn() {
        return Native.isWithdrawn(batch, earlierRows + nextRow - pinCount - 1);
    }

    private boolean refill() {
        if (!mayHaveMore) {
            return false;
        }
        if (rowCount == capacity && capacity < MAX_ROWS) {
            grow(4 * capacity);
        }
        accept(Native.readRows(batch, pinCount, buffer.address, capacity));
        return rowCount > 0;
    }

    /** Changes nothing unless it has got all of the memory. */
    private void grow(int rows) {
        DirectWords larger = newBuffer(rows);
        long[] longerHeads = new long[rows * EventRow.HEAD_WORDS];
        row.details = detailsIn(larger, rows);
        heads = longerHeads;
        buffer = larger;
        capacity = rows;
    }

    private void accept(int rows) {
        buffer.words.get(0, heads, 0, rows * EventRow.HEAD_WORDS);
        earlierRows += rowCount;
        rowCount = rows;
        nextRow = 0;
        runEnd = 0;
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
