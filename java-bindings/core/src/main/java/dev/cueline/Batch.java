package dev.cueline;

import java.util.List;
import java.util.concurrent.atomic.AtomicReference;
import java.util.function.BooleanSupplier;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;

/**
 * The actors that one thread steps together, with one native call a tick.
 *
 * <p>Each owner thread keeps its own batch. Batches step in parallel. An actor may move from one to another between
 * ticks, but must be in only one running step at a time, and only once.
 *
 * <pre>{@code
 * try (Engine engine = Engine.create(); Batch batch = engine.newBatch()) {
 *     Owner plugin = engine.createOwner("bosses");
 *     plugin.register(Definition.builder("slam").durationTicks(30).keyframe(12, "impact").build());
 *     plugin.addListener(new Listener() {
 *         public void onKeyframe(KeyframeEvent event) {
 *             System.out.println(event.keyframe().label());
 *         }
 *     });
 *     Actor boss = engine.spawn("boss");
 *     plugin.play(boss, "slam");
 *     batch.add(boss);
 *     for (int tick = 0; tick < 40; tick++) {
 *         batch.step();
 *     }
 * }
 * }</pre>
 *
 * <p>A listener may call anything but {@link #step} on the batch that is calling it. The events of a {@link #flush},
 * {@link #remove} or {@link #revoke} then queue behind those being delivered.
 *
 * <p>An actor's events are heard in order, by one thread at a time. If another batch is still delivering some, a call
 * on this one does not wait. It queues the actor's new events behind those, as {@link Host#owns held} events.
 */
public final class Batch implements AutoCloseable {
    final long handle;

    private final Engine engine;
    private final StepInput input;
    private final Dispatcher dispatcher;
    /** The thread that is inside a call, and alone may touch the direct buffers and the native batch. */
    private final AtomicReference<@Nullable Thread> user = new AtomicReference<>();

    private volatile boolean closed;
    private boolean freed;

    Batch(Engine engine) {
        this.engine = engine;
        input = new StepInput();
        handle = Native.batchNew(engine.handle);
        dispatcher = new Dispatcher(engine, handle);
    }

    /** Adds an actor, which stays for every step until {@link #clear}. Returns its position. */
    public int add(Actor actor) {
        engine.check(actor);
        return input.add(actor);
    }

    /** Like {@link #add} for each in turn. Returns the position of the first. */
    public int addAll(Actor... actors) {
        int first = size();
        for (Actor actor : actors) {
            add(actor);
        }
        return first;
    }

    /** The number of actors added. */
    public int size() {
        return input.entityCount();
    }

    /** Empties the batch of actors, and of facts not yet applied. */
    public void clear() {
        input.clear();
    }

    /** Sets a flag or a pulse of the actor at {@code position}, at the start of the next step. */
    public void setFact(int position, Fact fact, boolean value) {
        input.addNumber(position, fact, value ? 1 : 0);
    }

    /** Sets a fact to a finite number. */
    public void setFact(int position, Fact fact, float value) {
        input.addNumber(position, fact, value);
    }

    /** Sets a fact to a string. */
    public void setFact(int position, Fact fact, String value) {
        input.addText(position, fact, value);
    }

    /** Takes a fact's value away, so that it reads as 0 and {@code ??} sees it as unset. */
    public void unsetFact(int position, Fact fact) {
        input.addUnset(position, fact);
    }

    /** Advances each actor by one tick, passing over any that was removed, and calls the listeners on this thread. */
    public void step() {
        claim();
        try {
            dispatcher.begin();
            dispatcher.step(input);
            dispatcher.drain();
        } finally {
            release();
        }
    }

    /** Delivers the events that are waiting with an actor, without stepping it. Call it on the actor's owner thread. */
    public void flush(Actor actor) {
        engine.check(actor);
        if (!actor.isRemoved()) {
            dispatch(
                    true,
                    () -> !engine.eventOrder.isFull(actor)
                            && dispatcher.takeEvents(() -> Native.flush(handle, actor.id)));
        }
    }

    /**
     * Removes an actor from the engine and delivers its last events. Call it on the actor's owner thread. The actor
     * need not have been added to this batch. If another batch is still delivering the actor's events, the last ones
     * follow those, and may be heard on another thread after this call has returned.
     *
     * @return false if it was already removed
     */
    public boolean remove(Actor actor) {
        engine.check(actor);
        return !actor.isRemoved() && dispatch(true, () -> takeLastEvents(actor));
    }

    private boolean takeLastEvents(Actor actor) {
        boolean wasPresent = dispatcher.takeEvents(() -> {
            boolean isRemoved = Native.remove(handle, actor.id);
            if (isRemoved) {
                engine.eventOrder.markRemoved(actor, dispatcher);
            }
            return isRemoved;
        });
        if (wasPresent) {
            engine.eventOrder.releaseTagLater(actor);
        }
        return wasPresent;
    }

    /**
     * {@link Owner#close Closes} an owner, and delivers at once the stops of the actors that this thread owns. The
     * owner's own listeners hear those, and nothing afterwards. They miss a stop that is {@link Host#owns held} beyond
     * this call.
     */
    public void revoke(Owner owner, Predicate<Actor> isOwnedHere) {
        if (owner.engine != engine) {
            throw new CuelineException(CuelineException.Code.INVALID, "the owner belongs to another engine");
        }
        if (!owner.isActive()) {
            return;
        }
        List<Actor> owned = engine.actors.present().stream().filter(isOwnedHere).toList();
        dispatch(true, () -> {
            if (!owner.revoke(dispatcher)) {
                return false;
            }
            dispatcher.removeListenersAtEnd(owner);
            return dispatcher.takeEvents(() -> {
                owned.forEach(actor -> Native.flush(handle, actor.id));
                return true;
            });
        });
    }

    /** Frees the batch, as soon as any call that is running on it has ended. Its actors stay in the engine. */
    @Override
    public void close() {
        closed = true;
        if (user.compareAndSet(null, Thread.currentThread())) {
            if (!freed) {
                freed = true;
                dispatcher.close();
                Native.batchFree(handle);
                engine.forget(this);
            }
            user.set(null);
        }
    }

    void closeEngine() {
        dispatch(
                false,
                () -> dispatcher.takeEvents(() -> {
                    Native.closeEngine(handle);
                    engine.notePossibleStop();
                    return true;
                }));
    }

    boolean isDispatchingHere() {
        return Thread.currentThread().equals(user.get());
    }

    /** Runs a call that adds events, and delivers them or leaves that to the drain that is running. */
    private boolean dispatch(boolean isLimited, BooleanSupplier addEvents) {
        if (isDispatchingHere()) {
            if (isLimited) {
                dispatcher.countNestedCall();
            }
            return addEvents.getAsBoolean();
        }
        claim();
        try {
            dispatcher.begin();
            dispatcher.forgetDelivered();
            boolean outcome = addEvents.getAsBoolean();
            dispatcher.drain();
            return outcome;
        } finally {
            release();
        }
    }

    private void claim() {
        boolean isClaimed = user.compareAndSet(null, Thread.currentThread());
        if (closed) {
            if (isClaimed) {
                release();
            }
            throw new CuelineException(CuelineException.Code.CLOSED, "the batch or its engine is closed");
        }
        if (!isClaimed) {
            throw new CuelineException(
                    CuelineException.Code.BUSY,
                    "the batch is in use, by another thread or by the call that is dispatching it");
        }
    }

    private void release() {
        dispatcher.end();
        user.set(null);
        if (closed) {
            close();
        }
    }
}
