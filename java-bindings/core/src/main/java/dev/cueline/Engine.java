package dev.cueline;

import static java.util.Objects.requireNonNull;

import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.concurrent.atomic.AtomicBoolean;
import java.util.concurrent.atomic.AtomicLong;
import java.util.concurrent.atomic.AtomicReference;
import java.util.function.Predicate;
import java.util.stream.Stream;

/**
 * A registry of animations and controllers, and the {@link Actor actors} that play them.
 *
 * <p>Any thread may call any method here, on an {@link Owner}, on an actor or on a {@link Playback}, and gets its
 * answer at once. The events that a call causes wait with their actor, and come out of its next step in a
 * {@link Batch}. An engine holds native memory until it is closed.
 */
public final class Engine implements AutoCloseable {
    static final Host NO_HOST = new Host() {};

    final long handle;
    final Host host;
    final ActorTable actors = new ActorTable();
    final EventOrder eventOrder = new EventOrder(this);
    /** Counts the calls that may have stopped a playback. While it stands still, no keyframe can be withdrawn. */
    final AtomicLong possibleStops = new AtomicLong();

    private final List<Batch> batches = new CopyOnWriteArrayList<>();
    private final AtomicBoolean closed = new AtomicBoolean();
    /** The listeners in order. A change replaces the list, so a dispatch needs no lock or copy. */
    private final AtomicReference<List<Subscription>> subscriptions = new AtomicReference<>(List.of());

    private Engine(Host host, long seed) {
        this.host = requireNonNull(host);
        NativeLibrary.load();
        handle = Native.engineNew(seed);
    }

    /**
     * An empty engine with seed 0, whose host runs no actions and holds no events back.
     *
     * @throws CuelineException {@code UNAVAILABLE} if the {@link NativeLibrary} cannot be loaded
     */
    public static Engine create() {
        return create(NO_HOST);
    }

    /** An empty engine with seed 0. */
    public static Engine create(Host host) {
        return create(host, 0);
    }

    /** An empty engine. The same seed and the same calls give the same random numbers in Molang. */
    public static Engine create(Host host, long seed) {
        return new Engine(host, seed);
    }

    /**
     * Adds an owner. {@code name} is for logs, and stands for it in a {@link Actor#save saved} actor. A name that a
     * caller has not defined is sought among the owners in this order.
     */
    public Owner createOwner(String name) {
        return new Owner(this, name, Native.createOwner(handle, Request.of(name)));
    }

    /** The configuration of a Java Edition server. */
    public Config config() {
        return new Config(this);
    }

    /** Adds an actor that stands for the host's own object. {@link Batch#remove} takes it away again. */
    public Actor spawn(Object attachment) {
        requireNonNull(attachment);
        return actors.add(tag -> new Actor(this, Native.spawn(handle, tag), tag, attachment));
    }

    /** An empty batch, which the engine closes at the latest when it is closed itself. */
    public Batch newBatch() {
        Batch batch = new Batch(this);
        batches.add(batch);
        if (isClosed()) {
            batch.close();
            throw new CuelineException(CuelineException.Code.CLOSED, "the engine is closed");
        }
        return batch;
    }

    /**
     * Takes the step of each actor that has nothing due in it. The host then gives the others their step in a
     * {@link Batch}, on whichever threads own them. So it need not look at an actor until something happens to it.
     *
     * <p>A quiet step has no events, and any thread may take it, as long as no other is stepping the actor.
     *
     * @param actorIds the {@link Actor#id ids}, of which the first {@code count} are used
     * @param due gets the positions of the actors that are due or removed, in order; it has room for {@code count}
     * @return the number of those positions
     */
    public int stepQuiet(long[] actorIds, int count, int[] due) {
        Objects.checkFromIndexSize(0, count, Math.min(actorIds.length, due.length));
        return Native.stepQuiet(handle, actorIds, count, due);
    }

    /** The number of actors that are spawned and not removed. */
    public int actorCount() {
        return Native.entityCount(handle);
    }

    /** The ids of all owners' definitions, sorted. */
    public List<String> animationIds() {
        return Reply.texts(Native.animationIds(handle));
    }

    /** The names of all owners' models, sorted. */
    public List<String> modelNames() {
        return Reply.texts(Native.modelNames(handle));
    }

    /** The ids of all owners' controllers and of the presets, sorted. */
    public List<String> controllerIds() {
        return Reply.texts(Native.controllerIds(handle));
    }

    /** The names of the facts that a Molang expression reads, sorted. */
    public List<String> factsIn(String expression) {
        return Reply.texts(Native.factsIn(handle, Request.of(expression)));
    }

    /** The YAML of a built-in controller, such as {@code mob}, to copy and edit. */
    public static Optional<String> presetSource(String name) {
        return Optional.ofNullable(new Reply(Native.presetSource(Request.of(name))).optionalText());
    }

    /** Whether {@link #close} has been called. */
    public boolean isClosed() {
        return closed.get();
    }

    /**
     * Removes every actor, delivers their last events on this thread, and closes every batch. Called from a listener,
     * it queues those events behind the ones being delivered. A second call does nothing.
     *
     * <p>It does not wait for other threads. One that is in a step delivers that step's events itself. The last events
     * of their actors follow them, and so may be heard on another thread after this call has returned.
     */
    @Override
    public void close() {
        if (closed.getAndSet(true)) {
            return;
        }
        try {
            Batch last = batches.stream()
                    .filter(Batch::isDispatchingHere)
                    .findFirst()
                    .orElse(null);
            if (last == null) {
                last = new Batch(this);
                batches.add(last);
            }
            last.closeEngine();
        } finally {
            Native.engineFree(handle);
            batches.forEach(Batch::close);
        }
    }

    /** Follows a call that may have stopped a playback. */
    void notePossibleStop() {
        possibleStops.incrementAndGet();
    }

    List<Subscription> subscriptions() {
        return requireNonNull(subscriptions.get());
    }

    void subscribe(Subscription added) {
        subscriptions.updateAndGet(
                all -> Stream.concat(all.stream(), Stream.of(added)).toList());
    }

    void unsubscribe(Predicate<Subscription> isUnwanted) {
        subscriptions.updateAndGet(
                all -> all.stream().filter(isUnwanted.negate()).toList());
    }

    void forget(Batch batch) {
        batches.remove(batch);
    }

    void check(Actor actor) {
        if (actor.engine != this) {
            throw new CuelineException(CuelineException.Code.INVALID, "the actor belongs to another engine");
        }
    }
}
