package dev.cueline;

import dev.cueline.HeldEvents.Held;
import dev.cueline.Subscriptions.Audience;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/** Takes one batch's events to the listeners and the host. Only the thread that has claimed the batch calls it. */
final class Dispatcher {
    private static final long IDLE = Long.MAX_VALUE;
    /** Listeners may add events to one drain this many times, plus {@link #JOINS_PER_ACTOR} for each actor. */
    private static final int FREE_JOINS = 1024;

    private static final int JOINS_PER_ACTOR = 4;

    private final Engine engine;
    private final Host host;
    /** Without one, nobody asks who owns an actor or runs an action. */
    private final boolean hasHost;

    private final RowReader reader;
    private final List<Owner> revoked = new ArrayList<>();
    private volatile long busySinceEpoch = IDLE;
    private long stepEpoch;
    private int joins;
    private int maxJoins;

    Dispatcher(Engine engine, RowReader reader) {
        this.engine = engine;
        this.host = engine.host;
        this.hasHost = host != Engine.NO_HOST;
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
            while (reader.prepare()) {
                drainRun();
            }
        } while (!engine.held.isEmpty() && deliverAllHeld());
    }

    private void drainRun() {
        // In locals, since each volatile read on the way would have fields read again.
        RowReader rows = reader;
        EventRow event = rows.row;
        Subscriptions subscriptions = engine.subscriptions;
        HeldEvents held = engine.held;
        long[] heads = rows.heads;
        for (int index = rows.runStart(), end = rows.runEnd(); index < end; index++) {
            rows.pass(index);
            event.moveTo(heads, index);
            Playback ended = null;
            if (event.kind() == EventRow.STOP) {
                ended = event.endPlayback();
            } else if (event.isWithdrawable() && isWithdrawnSinceStep(event)) {
                continue;
            }
            Audience audience = subscriptions.snapshot();
            boolean mustQueue = !held.isEmpty() && held.has(event.actor());
            Held rest = mustQueue ? hold(event, audience) : deliver(event, audience);
            if (rest != null) {
                held.add(rest);
            }
            if (ended != null) {
                // Not before, or a listener that plays would have the actor forget the handle of this very event.
                // Nor on closing, which does not wait for the earlier events on other threads.
                ended.isSpent = !engine.isClosed();
            }
        }
    }

    /** Returns whether any was taken up, in which case its listeners may have added more. */
    private boolean deliverAllHeld() {
        boolean hasProgressed = false;
        for (Actor actor : engine.held.actors()) {
            Held held = mayTouch(actor) ? engine.held.poll(actor) : null;
            for (; held != null; held = engine.held.poll(actor)) {
                boolean isWithdrawn = held.event().isWithdrawable() && isWithdrawn(held.event());
                Held rest = isWithdrawn ? null : deliver(held.event(), held.audience());
                if (rest != null) {
                    engine.held.putBack(rest);
                    // If the engine closed while the event was out of the queue, nobody else will come for it.
                    hasProgressed |= actor.isRemoved();
                    break;
                }
                hasProgressed = true;
            }
            hasProgressed |= reader.hasUnread();
        }
        return hasProgressed;
    }

    /** Returns what is left to deliver if the actor has left this thread. */
    private @Nullable Held deliver(EventRow event, @Nullable Audience audience) {
        if (audience != null) {
            // In this form the JIT drops the loop while there is only one listener.
            Audience unheard = audience;
            do {
                if (!tell(unheard.first(), event)) {
                    return hold(event, unheard);
                }
                unheard = unheard.rest();
            } while (unheard != null);
        }
        return hasHost && event.kind() == EventRow.KEYFRAME ? runAction(event) : null;
    }

    /** Returns false if the actor has left this thread. */
    private boolean tell(Subscription subscription, EventRow event) {
        if (subscription.listensTo(this)) {
            if (!mayDeliver(event)) {
                return false;
            }
            try {
                event.deliverTo(subscription.listener);
            } catch (Throwable failure) {
                report(subscription.owner, failure);
            }
        }
        return true;
    }

    private @Nullable Held runAction(EventRow event) {
        ActionLine action = event.keyframe().parsedAction;
        if (action == null || isWithdrawn(event)) {
            return null;
        }
        if (!mayDeliver(event)) {
            return hold(event, null);
        }
        try {
            host.runAction(event, action);
        } catch (Throwable failure) {
            report(null, failure);
        }
        return null;
    }

    private static Held hold(EventRow event, @Nullable Audience audience) {
        return new Held(event.detached(), audience);
    }

    /** For the reader's current event. */
    private boolean isWithdrawnSinceStep(EventRow event) {
        return engine.wasInterruptedSince(event, stepEpoch) && reader.isWithdrawn();
    }

    private boolean isWithdrawn(EventRow event) {
        if (event == reader.row) {
            return isWithdrawnSinceStep(event);
        }
        // The native batch that could answer for a held event has moved on.
        Playback playback = event.playback();
        return playback == null ? event.actor().isRemoved() : playback.state() == PlaybackState.CANCELLED;
    }

    private boolean mayDeliver(EventRow event) {
        return !hasHost || mayTouch(event.actor());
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
