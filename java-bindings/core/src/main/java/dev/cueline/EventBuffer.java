package dev.cueline;

import static dev.cueline.EventRecord.DETAIL_WORDS;
import static dev.cueline.EventRecord.HEAD_WORDS;

import java.nio.LongBuffer;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Set;
import java.util.concurrent.atomic.AtomicLong;

/**
 * The events of a native batch since its last step, copied to the heap, with their pins resolved.
 *
 * <p>An event is received from the engine, then admitted by {@link EventOrder}, then read. Its index is the same here
 * as in the native batch. Its number also counts the events of all earlier steps.
 */
final class EventBuffer {
    private static final int MAX_RECORDS_PER_CALL = 1024;
    private static final int MAX_CACHED_PINS = 32_768;

    /** The event that {@link #readNext} moved to. */
    final EventRecord current;

    private final long batch;
    private final ActorTable actors;
    private final DirectWords transfer = new DirectWords(MAX_RECORDS_PER_CALL * (HEAD_WORDS + DETAIL_WORDS));
    /** The events with a lower number have been delivered or held. Other threads read this field and no other. */
    private final AtomicLong firstPendingNumber = new AtomicLong();

    private LongMap<Object> pinsByKey = new LongMap<>();
    private long[] heads = new long[64 * HEAD_WORDS];
    private long firstNumber;
    private int pinCount;
    private int receivedCount;
    private int admittedCount;
    private int readCount;
    // Progress through the transfer buffer is kept in fields, so that an error in between loses no event.
    private int transferCount;
    private int transferIndex;
    private boolean engineMayHaveMore;

    EventBuffer(long batch, ActorTable actors) {
        this.batch = batch;
        this.actors = actors;
        current = new EventRecord(actors, new long[64 * DETAIL_WORDS], new Object[64]);
    }

    void step(StepInput input, Set<Long> skippedIds) {
        restart(input.step(batch, skippedIds, transfer, MAX_RECORDS_PER_CALL));
    }

    /** Frees the events and pins that have been read, by a step of no entities. */
    void clear() {
        restart(Native.step(batch, transfer.address, 0, transfer.address, 0, transfer.address, 0));
    }

    private void restart(int recordCount) {
        firstNumber += receivedCount;
        pinCount = 0;
        receivedCount = 0;
        admittedCount = 0;
        readCount = 0;
        startTransfer(recordCount);
    }

    /** Precedes a native call that adds events without a step. */
    void expectMore() {
        engineMayHaveMore = true;
    }

    /** Whether an error cut short the receiving or admitting of events. */
    boolean isIncomplete() {
        return engineMayHaveMore || transferIndex < transferCount || admittedCount < receivedCount;
    }

    /** Copies every event that the native batch still has. */
    void receive() {
        while (true) {
            for (; transferIndex < transferCount; transferIndex++) {
                receive(transfer.words, transferIndex);
            }
            if (!engineMayHaveMore) {
                return;
            }
            startTransfer(Native.readRows(batch, pinCount, transfer.address, MAX_RECORDS_PER_CALL));
        }
    }

    private void startTransfer(int recordCount) {
        transferCount = recordCount;
        transferIndex = 0;
        engineMayHaveMore = recordCount == MAX_RECORDS_PER_CALL;
    }

    private void receive(LongBuffer words, int index) {
        long head = words.get(index * HEAD_WORDS);
        long subject = words.get(index * HEAD_WORDS + 1);
        if (EventRecord.kindOf(head) == EventRecord.PIN) {
            resolvePin(subject);
            return;
        }
        if (receivedCount * HEAD_WORDS == heads.length) {
            current.details = Arrays.copyOf(current.details, 2 * receivedCount * DETAIL_WORDS);
            heads = Arrays.copyOf(heads, 2 * heads.length);
        }
        heads[receivedCount * HEAD_WORDS] = head;
        heads[receivedCount * HEAD_WORDS + 1] = subject;
        if (EventRecord.hasDetails(head)) {
            int start = MAX_RECORDS_PER_CALL * HEAD_WORDS + index * DETAIL_WORDS;
            words.get(start, current.details, receivedCount * DETAIL_WORDS, DETAIL_WORDS);
        }
        receivedCount++;
    }

    private void resolvePin(long key) {
        Object pinned = pinsByKey.get(key);
        if (pinned == null) {
            Reply reply = new Reply(Native.describePin(batch, pinCount));
            pinned = reply.flag() ? new Animation(reply) : reply.text();
            if (pinsByKey.size() == MAX_CACHED_PINS) {
                pinsByKey = new LongMap<>();
            }
            pinsByKey.add(key, pinned);
        }
        if (pinCount + 1 == current.pins.length) {
            current.pins = Arrays.copyOf(current.pins, 2 * current.pins.length);
        }
        current.pins[++pinCount] = pinned;
    }

    /** Lets the new events be read, apart from those that must wait in their actor's queue. Needs the order's lock. */
    void admit(EventOrder order) {
        for (; admittedCount < receivedCount; admittedCount++) {
            if (!order.tryAppend(tagAt(admittedCount), this, firstNumber + admittedCount)) {
                order.holdLast(take(admittedCount));
            }
        }
    }

    boolean hasUnread() {
        return readCount < admittedCount;
    }

    /** Finishes with the current event and moves to the next. Returns false if there is none. */
    boolean readNext() {
        while (hasUnread() && heads[readCount * HEAD_WORDS] == EventRecord.TAKEN) {
            readCount++;
        }
        // A release is enough, and saves a fence per event: a thread that sees it late leaves its events to this one.
        firstPendingNumber.setRelease(firstNumber + readCount);
        if (!hasUnread()) {
            return false;
        }
        current.moveTo(heads, readCount++);
        return true;
    }

    /** Whether the current event's playback has been stopped since the step. */
    boolean isCurrentWithdrawn() {
        return Native.isWithdrawn(batch, readCount - 1);
    }

    /** Whether an event is unread, or is being delivered. Any thread may ask. */
    boolean isPending(long number) {
        return number >= firstPendingNumber.get();
    }

    /** Takes out the unread events of an actor, of which the last has {@code lastNumber}. */
    List<EventRecord> takeUnread(Actor actor, long lastNumber) {
        List<EventRecord> taken = new ArrayList<>();
        for (int index = readCount; firstNumber + index <= lastNumber; index++) {
            if (heads[index * HEAD_WORDS] != EventRecord.TAKEN && tagAt(index) == actor.tag) {
                taken.add(take(index));
            }
        }
        return taken;
    }

    /** Gives up any events that an error left unread, so that no other batch waits for them. */
    void close() {
        firstPendingNumber.set(Long.MAX_VALUE);
    }

    private int tagAt(int index) {
        return (int) heads[index * HEAD_WORDS];
    }

    private EventRecord take(int index) {
        EventRecord view = new EventRecord(actors, current.details, current.pins);
        view.moveTo(heads, index);
        EventRecord event = view.detached();
        // An earlier keyframe that is held tells by the playback's state whether it is withdrawn.
        event.endPlaybackIfLast();
        heads[index * HEAD_WORDS] = EventRecord.TAKEN;
        return event;
    }
}
