package dev.cueline;

import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/** Takes one batch's events to the listeners and the host. Only the thread that has claimed the batch calls it. */
final class Dispatcher {
    private static final long IDLE = Long.MAX_VALUE;
    private static final int DELIVERED = -1;
    /** Listeners may add events to one drain this many times, plus {@link #JOINS_PER_ACTOR} for each actor. */
    private static final int FREE_JOINS = 1024;

    private static final int JOINS_PER_ACTOR = 4;

    private final Engine engine;
    private final Host host;
    private final RowReader reader;
    private final List<Owner> revoked = new ArrayList<>();
    private volatile long busySinceEpoch = IDLE;
    private long stepEpoch;
    private int joins;
    private int maxJoins;

    Dispatcher(Engine engine, RowReader reader) {
        this.engine = engine;
        this.host = engine.host;
        this.reader = reader;
    }

    long busySinceEpoch() {
        return busySinceEpoch;
    }

    /** Delivers what must precede new events: those held back, and any that an error left unread. */
    void begin() {
        busySinceEpoch = engine.epoch.incrementAndGet();
        joins = 0;
        drain();
    }

    void end() {
        if (!revoked.isEmpty()) {
            dismissRevoked();
        }
        busySinceEpoch = IDLE;
    }

    void step(StepInput input) {
        stepEpoch = busySinceEpoch;
        reader.step(input, engine.held.isEmpty() ? Set.of() : idsWithFullQueues());
    }

    private Set<Long> idsWithFullQueues() {
        return engine.held.actors().stream()
                .filter(engine.held::isFull)
                .map(actor -> actor.id)
                .collect(Collectors.toSet());
    }

    void forgetDelivered() {
        try {
            reader.forgetDelivered();
        } catch (CuelineException failure) {
            // A closed engine adds no more events, so there is no need to make room.
            if (failure.code() != CuelineException.Code.CLOSED) {
                throw failure;
            }
        }
    }

    void expectEvents() {
        reader.expectEvents();
    }

    void dismissAfterDrain(Owner owner) {
        revoked.add(owner);
    }

    private void dismissRevoked() {
        revoked.forEach(Owner::dismissListeners);
        revoked.clear();
    }

    /** Ends a chain of listeners that answer each event with another. */
    void chargeForJoining() {
        if (joins == 0) {
            maxJoins = FREE_JOINS + JOINS_PER_ACTOR * engine.actorCount();
        }
        if (joins == maxJoins) {
            throw new CuelineException(
                    CuelineException.Code.LIMIT,
                    "listeners have flushed or removed " + joins
                            + " times in one dispatch; the rest must wait for the next");
        }
        joins++;
    }

    void drain() {
        do {
            drainFresh();
        } while (!engine.held.isEmpty() && deliverAllHeld());
    }

    private void drainFresh() {
        // In locals, since each volatile read on the way would have fields read again.
        RowReader rows = reader;
        EventRow event = rows.row;
        Subscriptions subscriptions = engine.subscriptions;
        HeldEvents held = engine.held;
        while (rows.advance()) {
            dispatchFresh(event, subscriptions.snapshot(), held);
        }
    }

    private void dispatchFresh(EventRow event, Subscription[] audience, HeldEvents held) {
        if (event.kind() == EventRow.STOP) {
            event.endPlayback();
        } else if (event.isWithdrawable() && isWithdrawn(event)) {
            return;
        }
        boolean mustQueue = !held.isEmpty() && held.has(event.actor());
        int heard = mustQueue ? 0 : deliver(event, audience, 0);
        if (heard != DELIVERED) {
            held.add(new HeldEvents.Held(event.detached(), audience, heard));
        }
    }

    /** Returns whether any was taken up, in which case its listeners may have added more. */
    private boolean deliverAllHeld() {
        boolean hasProgressed = false;
        for (Actor actor : engine.held.actors()) {
            HeldEvents.Held held = mayTouch(actor) ? engine.held.poll(actor) : null;
            for (; held != null; held = engine.held.poll(actor)) {
                if (!held.event.isWithdrawable() || !isWithdrawn(held.event)) {
                    held.heard = deliver(held.event, held.audience, held.heard);
                    if (held.heard != DELIVERED) {
                        engine.held.putBack(held);
                        // If the engine closed while the event was out of the queue, nobody else will come for it.
                        hasProgressed |= actor.isRemoved();
                        break;
                    }
                }
                hasProgressed = true;
            }
            hasProgressed |= reader.hasUnread();
        }
        return hasProgressed;
    }

    /** Returns {@link #DELIVERED}, or how many listeners have heard it if the actor has left this thread. */
    private int deliver(EventRow event, Subscription[] audience, int heard) {
        for (int index = heard; index < audience.length; index++) {
            Subscription subscription = audience[index];
            if (subscription.listensTo(this)) {
                if (!mayDeliver(event)) {
                    return index;
                }
                try {
                    event.deliverTo(subscription.listener);
                } catch (Throwable failure) {
                    report(subscription.owner, failure);
                }
            }
        }
        ActionLine action =
                host != Engine.NO_HOST && event.kind() == EventRow.KEYFRAME ? event.keyframe().parsedAction : null;
        if (action != null && !isWithdrawn(event)) {
            if (!mayDeliver(event)) {
                return audience.length;
            }
            try {
                host.runAction(event, action);
            } catch (Throwable failure) {
                report(null, failure);
            }
        }
        return DELIVERED;
    }

    private boolean isWithdrawn(EventRow event) {
        if (event == reader.row) {
            return engine.wasInterruptedSince(event, stepEpoch) && reader.isWithdrawn();
        }
        // The native batch that could answer for a held event has moved on.
        Playback playback = event.playback();
        return playback == null ? event.actor().isRemoved() : playback.state() == PlaybackState.CANCELLED;
    }

    private boolean mayDeliver(EventRow event) {
        return host == Engine.NO_HOST || mayTouch(event.actor());
    }

    private boolean mayTouch(Actor actor) {
        try {
            return actor.isRemoved() || host.owns(actor);
        } catch (Throwable failure) {
            report(null, failure);
            return false;
        }
    }

    private void report(@Nullable Owner owner, Throwable failure) {
        try {
            host.onFailure(owner, failure);
        } catch (Throwable ignored) {
            // Nobody is left to tell, and the remaining events must still go out.
        }
    }
}
