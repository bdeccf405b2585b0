package dev.cueline;

import java.nio.FloatBuffer;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * Something that plays animations: a mob, a player, a block. Calls that look a name up are on {@link Owner}.
 *
 * <p>Once it is removed, calls that reach the engine throw {@link CuelineException}.
 */
public final class Actor {
    final Engine engine;
    final long id;
    final int tag;

    private final Object attachment;
    /** The handles whose stop has yet to be heard, by serial. The map is its own lock. */
    private final LongMap<Playback> playbacks = new LongMap<>();

    private volatile boolean removed;

    Actor(Engine engine, long id, int tag, Object attachment) {
        this.engine = engine;
        this.id = id;
        this.tag = tag;
        this.attachment = attachment;
    }

    /** The object given to {@link Engine#spawn}. */
    public Object attachment() {
        return attachment;
    }

    /** Stands for the actor in {@link Engine#stepQuiet}. It is never 0. */
    public long id() {
        return id;
    }

    /**
     * Has {@link Engine#stepQuiet} report it as due until its next step, as every call that changes it does. A host
     * uses this when it has facts for the actor. It changes no event, and does nothing once the actor is removed.
     */
    public void wake() {
        Native.wake(engine.handle, id);
    }

    /** Whether it was removed, or its engine closed. */
    public boolean isRemoved() {
        return removed || engine.isClosed();
    }

    /** Everything that it is playing: its commanded playbacks, then its controller's clips. */
    public List<Playing> playing() {
        return new Reply(Native.playing(engine.handle, id)).list(Playing::new);
    }

    /** The playbacks that wait on its channels, oldest first, each as it will start. */
    public List<Playing> queued() {
        return new Reply(Native.queued(engine.handle, id)).list(Playing::new);
    }

    /**
     * The actor as bytes that every later release can {@link Owner#restore restore}. It changes nothing.
     *
     * <p>They hold its controller, model, variables, random numbers, age, states, cooldowns, playbacks and queues.
     * Facts are the host's.
     */
    public byte[] save() {
        return Native.save(engine.handle, id);
    }

    /**
     * Has a reload of its controller or model carry its states, positions and variables over by name, as a save and
     * a restore would. By default it is reset.
     */
    public void setKeepsStateOnReload(boolean keepsState) {
        Native.setKeepsStateOnReload(engine.handle, id, keepsState);
    }

    /**
     * Stops its commanded playbacks below a priority as {@link StopReason#PREEMPTED}, whoever owns them. Returns how many.
     *
     * @param channel null for every one
     */
    public int preemptBelow(Priority priority, @Nullable String channel) {
        int stopped = Native.preemptBelow(
                engine.handle,
                id,
                priority.ordinal(),
                new Request().optionalText(channel).address());
        engine.notePossibleStop();
        return stopped;
    }

    /** Takes the controller away and cancels its clips. Returns false if there was none. */
    public boolean detach() {
        boolean hadController = Native.detach(engine.handle, id);
        engine.notePossibleStop();
        return hadController;
    }

    /** Makes the controller new again: clips cancelled, variables cleared, no exit effects. Facts stay. */
    public void reset() {
        Native.reset(engine.handle, id);
        engine.notePossibleStop();
    }

    /** Has this actor play {@code clip} in the states of that name, or their own clip again if it is null. */
    public Report remapClip(String state, @Nullable String clip) {
        return clipsChanged(Native.remapClip(
                engine.handle, id, new Request().text(state).optionalText(clip).address()));
    }

    /** Enters a state in the next step, or as soon as an exclusive state or a command has ended. */
    public void setState(String layer, String state) {
        setState(layer, state, StateOptions.DEFAULT);
    }

    /** Like {@link #setState(String, String)}, with options. */
    public void setState(String layer, String state, StateOptions options) {
        Native.setState(
                engine.handle,
                id,
                options.writeTo(new Request().text(layer).text(state)).address());
    }

    /** The state of each layer after the latest step. Empty without a controller. */
    public List<LayerState> states() {
        return new Reply(Native.states(engine.handle, id)).list(LayerState::new);
    }

    /** The states that {@link #setState} accepts for a layer. Empty if there is no such layer. */
    public List<String> stateNames(String layer) {
        return new Reply(Native.stateNames(
                        engine.handle, id, new Request().text(layer).address()))
                .list(Reply::text);
    }

    /** Sets a fact from outside a batch. It keeps its value until it is set again; a pulse lasts one step. */
    public void setFact(Fact fact, Value value) {
        Native.setFact(engine.handle, id, fact.key, value.writeTo(new Request()).address());
        engine.notePossibleStop();
    }

    /** The names of the facts that its controller and playbacks read, sorted. A host need sense no others. */
    public List<String> factsRead() {
        return summary().factsRead();
    }

    /** What it has, and which facts it reads: all that a host needs to decide whether to keep and sense it. */
    public ActorSummary summary() {
        return new ActorSummary(new Reply(Native.summary(engine.handle, id)));
    }

    /** Sets what Molang reads as {@code v.name}. In a graph, {@code state} and {@code state.LAYER} force a state. */
    public void setVariable(String name, Value value) {
        Native.setVariable(
                engine.handle, id, value.writeTo(new Request().text(name)).address());
    }

    /** Reads a variable. A string that neither the host nor its Molang has spelt out reads as {@code #} and a hash. */
    public Value variable(String name) {
        return Value.read(new Reply(Native.variable(engine.handle, id, Request.of(name))));
    }

    /** Evaluates Molang with its variables and facts. Assignments last for this evaluation only. */
    public Value evaluate(String expression) {
        return evaluate(expression, Map.of());
    }

    /** Like {@link #evaluate(String)}, with {@code facts} in place of its own. */
    public Value evaluate(String expression, Map<Fact, Value> facts) {
        Map<Fact, Value> given = Map.copyOf(facts);
        Request request = new Request().text(expression).integer(given.size());
        given.forEach((fact, value) -> value.writeTo(request.word(fact.key)));
        return Value.read(new Reply(Native.evaluate(engine.handle, id, request.address())));
    }

    /** Restarts its random numbers from {@code seed}. */
    public void setSeed(long seed) {
        Native.setSeed(engine.handle, id, seed);
    }

    /** What each layer will decide in the next step if nothing else changes, and why. Asking changes no event. */
    public Explanation explain() {
        return new Explanation(new Reply(Native.explain(engine.handle, id)));
    }

    /**
     * Starts to record its calls and facts, for at most {@code maxTicks} steps, which is 1 to 72,000.
     *
     * <p>A replay cannot begin in the middle of a clip, so this cancels its commanded playbacks
     * and restarts its controller. Its facts, variables, model and remaps stay.
     */
    public void startRecording(int maxTicks) {
        Native.startRecording(engine.handle, id, Math.max(maxTicks, 0));
        engine.notePossibleStop();
    }

    /**
     * Ends the recording, even soon after the actor was removed.
     *
     * @param folder where the scenario will be saved, which it names the loaded files relative to
     */
    public Recording finishRecording(Path folder) {
        return new Recording(new Reply(Native.finishRecording(engine.handle, id, Request.of(folder.toString()))));
    }

    /** The bones, locators and cubes of its model. Keep the result until the model changes or is reloaded. */
    public Skeleton skeleton() {
        return new Skeleton(new Reply(Native.skeleton(engine.handle, id)));
    }

    /**
     * Finds a bone or a locator in the world, as of the actor's latest step. It allocates nothing and changes no event.
     *
     * <p>Clips that were already fading out when an actor is first asked are left out.
     */
    public void locate(Placement placement, Bone bone, BoneLocation into) {
        Posing.locate(this, placement, bone, into);
    }

    /**
     * Writes a matrix for each of the {@link Skeleton#nodes}, as far as there is room, and returns how many there are.
     *
     * <p>A matrix is {@link Skeleton#MATRIX_FLOATS} floats, and maps from its node's pivot into model space: 16 units
     * to a block, y up, facing -z.
     *
     * @param into direct, and in the native byte order. It is written from its position, which stays where it is.
     */
    public int pose(FloatBuffer into) {
        return Posing.pose(this, into);
    }

    /** Like {@link #pose(FloatBuffer)}, at the cost of a copy. */
    public int pose(float[] into) {
        return Posing.pose(this, into);
    }

    /** What is wrong in the files behind its pose, for a host that has asked for one to log once. */
    public List<String> poseWarnings() {
        return Reply.texts(Native.poseWarnings(engine.handle, id));
    }

    /** The space that a shape covers, for a host to draw. */
    public List<Volume> volumes(Placement placement, Shape shape) {
        return Posing.volumes(this, placement, shape);
    }

    /** A box round all that a shape covers, in which a host looks for targets. */
    public Bounds reach(Placement placement, Shape shape) {
        return Posing.reach(this, placement, shape);
    }

    /** The positions in {@code targets} of those that a shape touches, nearest to the actor's feet first. */
    public int[] hits(Placement placement, Shape shape, Targets targets) {
        return Posing.hits(this, placement, shape, targets, null);
    }

    /**
     * Like {@link #hits}, but the placement's {@linkplain Placement#playback playback} selects each target once in each
     * of its passes for that bone. A cone has no bone, and remembers nothing.
     *
     * @param keyframeTick the tick of the keyframe that asks
     */
    public int[] hitsOnce(Placement placement, Shape shape, Targets targets, double keyframeTick) {
        return Posing.hits(this, placement, shape, targets, keyframeTick);
    }

    @Override
    public String toString() {
        return "Actor[" + attachment + "]";
    }

    PlayResult play(int owner, long request, boolean mayWait) {
        // The lock spans the native call, so an event on another thread cannot forget the handle before it is stored.
        synchronized (playbacks) {
            long serial = mayWait
                    ? Native.queue(engine.handle, owner, id, request)
                    : Native.play(engine.handle, owner, id, request);
            if (serial < 0) {
                return PlayResult.rejected(Codes.REJECTIONS.get((int) (-1 - serial)));
            }
            engine.notePossibleStop();
            return PlayResult.started(playback((int) serial));
        }
    }

    /** The handle of a commanded playback. One that the engine began by itself gets it when it is first asked for. */
    Playback playback(int serial) {
        synchronized (playbacks) {
            Playback playback = playbacks.get(serial);
            if (playback == null) {
                playback = new Playback(this, serial);
                playbacks.add(serial, playback);
            }
            return playback;
        }
    }

    void forgetPlayback(int serial) {
        synchronized (playbacks) {
            playbacks.remove(serial);
        }
    }

    /** Decodes the report of a call that changed the actor's clips, and so may have stopped some. */
    Report clipsChanged(byte[] report) {
        engine.notePossibleStop();
        return new Report(new Reply(report));
    }

    void markRemoved() {
        removed = true;
        engine.notePossibleStop();
    }
}
