package dev.cueline;

import static java.util.Objects.requireNonNull;

import java.nio.file.Path;
import java.util.Collection;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * A plugin or module, with the definitions, files, playbacks and listeners that are its own.
 *
 * <p>A name means this owner's definition if it has one, and otherwise that of the earliest other owner.
 */
public final class Owner implements AutoCloseable {
    final Engine engine;

    private final String name;
    final int id;
    private final Object revocation = new Object();
    private volatile boolean active = true;
    /** The one dispatcher that may still call this owner's listeners once it is revoked. */
    private volatile @Nullable Dispatcher lastDispatcher;

    Owner(Engine engine, String name, int id) {
        this.engine = engine;
        this.name = name;
        this.id = id;
    }

    /** The name that it was created with. */
    public String name() {
        return name;
    }

    /** False once it or its engine is closed. */
    public boolean isActive() {
        return active && !engine.isClosed();
    }

    /** Adds a definition, replacing this owner's earlier one of that id. Commanded playbacks keep theirs. */
    public Registration register(Definition definition) {
        long request = definition.writeTo(new Request()).address();
        Reply reply = new Reply(Native.register(engine.handle, id, request));
        engine.notePossibleStop();
        return new Registration(engine, reply);
    }

    /** Like {@link #load(Collection)}. */
    public Report load(Path... paths) {
        return load(List.of(paths));
    }

    /**
     * Reads files, folders and pack archives on the calling thread, and swaps them in at once.
     *
     * <p>Loading a path again replaces what it gave before, except that a file with errors keeps its last good version.
     * A bad or missing file is a diagnostic in the report, not an exception.
     */
    public Report load(Collection<Path> paths) {
        List<String> names = paths.stream().map(Path::toString).toList();
        Request request = new Request().integer(names.size());
        for (String path : names) {
            request.text(path);
        }
        return loaded(Native.load(engine.handle, id, request.address()));
    }

    /** Like {@link #load(Collection)}, for a file in memory. {@code fileName} stands for its path. */
    public Report load(String fileName, byte[] content) {
        return loaded(Native.loadBytes(engine.handle, id, Request.of(fileName), requireNonNull(content)));
    }

    private Report loaded(byte[] report) {
        engine.notePossibleStop();
        return new Report(new Reply(report));
    }

    /** Drops what a path gave. Actors keep the controllers and models that they already have. */
    public void unload(Path path) {
        Native.unload(engine.handle, id, Request.of(path.toString()));
        engine.notePossibleStop();
    }

    /** What an id or {@code model/clip} means to this owner. */
    public Animation animation(String animation) {
        return new Animation(new Reply(Native.animation(engine.handle, id, Request.of(animation))));
    }

    /** The full names of a model's clips, sorted. */
    public List<String> clipNames(String model) {
        return Reply.texts(Native.clipNames(engine.handle, id, Request.of(model)));
    }

    /** A graph as JSON, for clients. It is itself a graph file, and behaves the same. */
    public String exportGraph(String graph) {
        return new Reply(Native.exportGraph(engine.handle, id, Request.of(graph))).text();
    }

    /** Plays a definition's id, {@code model/clip}, or a clip of the actor's own model, on channel {@code main}. */
    public PlayResult play(Actor actor, String animation) {
        return play(actor, animation, PlayOptions.DEFAULT);
    }

    /** Like {@link #play(Actor, String)}, with overrides. */
    public PlayResult play(Actor actor, String animation, PlayOptions options) {
        engine.check(actor);
        return actor.play(id, options.writeTo(new Request().text(animation)).address(), false);
    }

    /** Like {@link #queue(Actor, String, PlayOptions)}, on channel {@code main}. */
    public Playback queue(Actor actor, String animation) {
        return queue(actor, animation, PlayOptions.DEFAULT);
    }

    /**
     * Like {@link #play(Actor, String, PlayOptions)}, but on a channel that is taken it waits its turn, and is never
     * rejected.
     *
     * <p>It starts in the step where the playback ahead finishes, which a loop does at the end of its pass. If that one
     * ends in any other way, all that waits is {@link Listener#onDropped dropped}.
     */
    public Playback queue(Actor actor, String animation, PlayOptions options) {
        engine.check(actor);
        return actor.play(id, options.writeTo(new Request().text(animation)).address(), true)
                .playback();
    }

    /**
     * Makes an actor the one that was {@link Actor#save saved}, in place of all that it has but its facts.
     *
     * <p>Its next step reports its states and its plays, runs no entry effect, and goes on as if nothing had happened. A
     * playback or a controller goes back to the owner with the {@link #name} that its own had, and otherwise to this one.
     *
     * @return warnings of the names that are gone
     * @throws CuelineException {@code INVALID} for damaged bytes and those of a newer format, which change nothing
     */
    public Report restore(Actor actor, byte[] saved) {
        engine.check(actor);
        return actor.clipsChanged(Native.restore(engine.handle, id, actor.id, requireNonNull(saved)));
    }

    /** Cancels this owner's playbacks of one animation on an actor, waiting ones too. Returns how many. */
    public int stop(Actor actor, String animation) {
        return stopMatching(actor, requireNonNull(animation));
    }

    /** Cancels all of this owner's playbacks on an actor. Returns how many. */
    public int stopAll(Actor actor) {
        return stopMatching(actor, null);
    }

    private int stopMatching(Actor actor, @Nullable String animation) {
        engine.check(actor);
        int stopped = Native.stop(
                engine.handle,
                id,
                actor.id,
                new Request().optionalText(animation).address());
        engine.notePossibleStop();
        return stopped;
    }

    /** Like {@link #attach(Actor, String, String)}, keeping the actor's model. */
    public Report attach(Actor actor, String controller) {
        return attach(actor, controller, null);
    }

    /**
     * Gives an actor a controller in place of any other. It enters its first states in the next step.
     *
     * @param controller a preset, a player controller, a graph, or the id of a Bedrock entity or controller
     * @param model null to keep the one that the actor has
     * @return warnings of clips that the model lacks
     */
    public Report attach(Actor actor, String controller, @Nullable String model) {
        engine.check(actor);
        long request = new Request().text(controller).optionalText(model).address();
        return actor.clipsChanged(Native.attach(engine.handle, id, actor.id, request));
    }

    /** Gives an actor a model. Its layers keep their states, and start that model's clips. */
    public Report setModel(Actor actor, String model) {
        engine.check(actor);
        return actor.clipsChanged(Native.setModel(engine.handle, id, actor.id, Request.of(model)));
    }

    /** Adds a listener for the events of every actor. Listeners are called in the order they were added. */
    public Subscription addListener(Listener listener) {
        Subscription subscription = new Subscription(this, requireNonNull(listener));
        engine.subscribe(subscription);
        if (!isActive()) {
            subscription.close();
            throw engine.isClosed()
                    ? new CuelineException(CuelineException.Code.CLOSED, "the engine is closed")
                    : new CuelineException(CuelineException.Code.OWNER_REVOKED, "the owner was revoked");
        }
        return subscription;
    }

    /**
     * Revokes it: drops its definitions, files and listeners, stops its playbacks, and detaches the controllers that
     * it attached. Other listeners hear the stops in each actor's next step. To let its own hear them too, use
     * {@link Batch#revoke}. A second call does nothing.
     */
    @Override
    public void close() {
        if (revoke(null)) {
            removeListeners();
        }
    }

    @Override
    public String toString() {
        return "Owner[" + name + "]";
    }

    /** Returns false if the owner was already revoked. */
    boolean revoke(@Nullable Dispatcher lastDispatcher) {
        synchronized (revocation) {
            if (!active) {
                return false;
            }
            this.lastDispatcher = lastDispatcher;
            active = false;
        }
        try {
            Native.revokeOwner(engine.handle, id);
        } catch (CuelineException failure) {
            if (failure.code() != CuelineException.Code.CLOSED) {
                throw failure;
            }
        }
        engine.notePossibleStop();
        return true;
    }

    void removeListeners() {
        lastDispatcher = null;
        engine.unsubscribe(subscription -> subscription.owner == this);
    }

    boolean listensTo(Dispatcher dispatcher) {
        return active || lastDispatcher == dispatcher;
    }
}
