package dev.cueline;

import dev.cueline.EventOrder.HeldEvent;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.locks.Lock;
import java.util.function.BooleanSupplier;
import org.jspecify.annotations.Nullable;

/** Takes one batch's events to the listeners and the host. Only the thread that has claimed the batch calls it. */
final class Dispatcher {
    /** Listeners may add events to one dispatch this many times, plus {@link #NESTED_CALLS_PER_ACTOR} for each actor. */
    private static final int BASE_NESTED_CALLS = 1024;

    private static final int NESTED_CALLS_PER_ACTOR = 4;

    private final Engine engine;
    private final Host host;
    private final EventOrder order;
    private final EventBuffer buffer;
    private final List<Owner> revoked = new ArrayList<>();
    private long possibleStopsAtStep;
    private int nestedCalls;
    private int maxNestedCalls;

    Dispatcher(Engine engine, long batch) {
        this.engine = engine;
        host = engine.host;
        order = engine.eventOrder;
        buffer = new EventBuffer(batch, engine.actors);
    }

    /** Delivers what must precede new events: those held back, and any that an error left unread. */
    void begin() {
        nestedCalls = 0;
        drain();
    }

    void end() {
        revoked.forEach(Owner::removeListeners);
        revoked.clear();
        order.endDispatch(this);
    }

    void close() {
        buffer.close();
    }

    void step(StepInput input) {
        Lock shared = order.takingLock.readLock();
        shared.lock();
        try {
            possibleStopsAtStep = engine.possibleStops.get();
            buffer.step(input, order.idsOfFullActors());
            buffer.receive();
            order.admit(buffer);
        } finally {
            shared.unlock();
        }
    }

    /** Runs a native call that adds events to the batch without a step, and returns its result. */
    boolean takeEvents(BooleanSupplier nativeCall) {
        Lock exclusive = order.takingLock.writeLock();
        exclusive.lock();
        try {
            buffer.expectMore();
            boolean result = nativeCall.getAsBoolean();
            buffer.receive();
            order.admit(buffer);
            return result;
        } finally {
            exclusive.unlock();
        }
    }

    void forgetDelivered() {
        try {
            buffer.clear();
        } catch (CuelineException failure) {
            // A closed engine adds no more events, so there is no need to make room.
            if (failure.code() != CuelineException.Code.CLOSED) {
                throw failure;
            }
        }
    }

    void removeListenersAtEnd(Owner owner) {
        revoked.add(owner);
    }

    /** Counts a listener's call that adds events, which ends a chain of listeners that answer each event with another. */
    void countNestedCall() {
        if (nestedCalls == 0) {
            maxNestedCalls = BASE_NESTED_CALLS + NESTED_CALLS_PER_ACTOR * engine.actorCount();
        }
        if (nestedCalls == maxNestedCalls) {
            throw new CuelineException(
                    CuelineException.Code.LIMIT,
                    "listeners have flushed or removed " + nestedCalls
                            + " times in one dispatch; the rest must wait for the next");
        }
        nestedCalls++;
    }

    /** Held events come last, since other batches may have queued some behind the events in this buffer. */
    void drain() {
        do {
            if (buffer.isIncomplete()) {
                takeEvents(() -> true);
            }
            while (buffer.readNext()) {
                HeldEvent rest = deliver(buffer.current, engine.subscriptions());
                if (rest != null) {
                    order.holdFirst(rest, buffer);
                }
            }
        } while (deliverHeld() || buffer.hasUnread() || buffer.isIncomplete());
    }

    /** Returns whether to look again, because callbacks may have added events. */
    private boolean deliverHeld() {
        boolean mayHaveMore = false;
        List<Actor> actors = order.actorsWithHeldEvents();
        for (int index = 0; index < actors.size(); index++) {
            Actor actor = actors.get(index);
            if (mayTouch(actor) && order.claim(actor, this)) {
                mayHaveMore |= deliverClaimed(actor);
            }
        }
        return mayHaveMore;
    }

    private boolean deliverClaimed(Actor actor) {
        boolean hasDelivered = false;
        for (HeldEvent held = order.poll(actor); held != null; held = order.poll(actor)) {
            HeldEvent rest = deliver(held.event(), held.listeners());
            if (rest != null) {
                order.putBack(rest);
                // A thread that removed the actor during the claim has left its last events to this one.
                return hasDelivered || actor.isRemoved();
            }
            hasDelivered = true;
        }
        return hasDelivered;
    }

    /** Returns what is left to deliver if the actor has left this thread. */
    private @Nullable HeldEvent deliver(EventRecord event, List<Subscription> listeners) {
        if (isWithdrawn(event)) {
            return null;
        }
        event.endPlaybackIfLast();
        for (int index = 0; index < listeners.size(); index++) {
            Subscription subscription = listeners.get(index);
            if (subscription.listensTo(this)) {
                if (!mayTouch(event.actor())) {
                    return new HeldEvent(event.detached(), List.copyOf(listeners.subList(index, listeners.size())));
                }
                try {
                    event.deliverTo(subscription.listener);
                } catch (Throwable failure) {
                    report(subscription.owner, failure);
                }
            }
        }
        if (event.endsPlayback()) {
            event.actor().forgetPlayback(event.playbackId());
        }
        return event.kind() == EventRecord.KEYFRAME ? runAction(event) : null;
    }

    private @Nullable HeldEvent runAction(EventRecord event) {
        ActionLine action = event.keyframe().parsedAction;
        if (action == null || isWithdrawn(event)) {
            return null;
        }
        if (!mayTouch(event.actor())) {
            return new HeldEvent(event.detached(), List.of());
        }
        try {
            host.runAction(event, action);
        } catch (Throwable failure) {
            report(null, failure);
        }
        return null;
    }

    /** Whether an event is a keyframe or an effect of a playback that has been stopped since the event was taken. */
    private boolean isWithdrawn(EventRecord event) {
        if (!event.isWithdrawable()) {
            return false;
        }
        if (event == buffer.current) {
            return engine.possibleStops.get() != possibleStopsAtStep && buffer.isCurrentWithdrawn();
        }
        // The native batch that could answer for a held event has moved on.
        Playback playback = event.playback();
        return playback == null ? event.actor().isRemoved() : playback.state() == PlaybackState.CANCELLED;
    }

    private boolean mayTouch(Actor actor) {
        try {
            return host == Engine.NO_HOST || actor.isRemoved() || host.owns(actor);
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
