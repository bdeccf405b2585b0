package dev.cueline.host;

import dev.cueline.Actor;
import dev.cueline.Batch;
import dev.cueline.CuelineException;
import dev.cueline.Engine;
import dev.cueline.Owner;
import dev.cueline.Report;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Queue;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.ConcurrentLinkedQueue;
import java.util.concurrent.ThreadLocalRandom;
import java.util.concurrent.atomic.AtomicLong;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.logging.Logger;
import org.jspecify.annotations.Nullable;

/** Runs an engine inside a server: keeps the performers, steps them, and applies what they ask for. */
public final class Director implements AutoCloseable {
    /** Figures for operators. Each batch is one native step. */
    public record Statistics(int performers, long awake, long batches, long steps, long busyNanos) {}

    private final Clock clock;
    private final Engine engine;
    private final Owner owner;
    private final Problems problems;
    private final StageTable stages = new StageTable();
    private final CommandPolicy commands = new CommandPolicy();
    private final Map<Object, Performer> cast = new ConcurrentHashMap<>();
    /** Pooled, since a region has no thread of its own and a listener may start a second dispatch. */
    private final Queue<Batch> spareBatches = new ConcurrentLinkedQueue<>();
    /** Retired with no event left to deliver, so any thread may remove them. */
    private final Queue<Actor> discarded = new ConcurrentLinkedQueue<>();

    private final AtomicLong serials = new AtomicLong();
    private final AtomicLong batches = new AtomicLong();
    private final AtomicLong steps = new AtomicLong();
    private final AtomicLong busyNanos = new AtomicLong();
    private volatile List<Binding> bindings = List.of();

    public Director(Clock clock, Logger logger) {
        this.clock = clock;
        problems = new Problems(logger);
        Effects effects = new Effects(this);
        engine = Engine.create(effects, ThreadLocalRandom.current().nextLong());
        owner = engine.createOwner("Cueline");
        // First of all listeners, so that the others can use Performer.currentTake.
        owner.addListener(effects);
    }

    public Engine engine() {
        return engine;
    }

    /** The owner of the server's own files, bindings and commands. */
    public Owner owner() {
        return owner;
    }

    public Problems problems() {
        return problems;
    }

    public StageTable stages() {
        return stages;
    }

    public CommandPolicy commands() {
        return commands;
    }

    /** The performer with this {@link Body#key}, if there is one. */
    public @Nullable Performer find(Object key) {
        return cast.get(key);
    }

    /**
     * Changes a body's performer, making one if need be, and has it stepped. Any thread may call this.
     *
     * @throws BodyGoneException if the body is known to have left the world
     */
    public <T extends @Nullable Object> T edit(Body body, Function<Performer, T> change) {
        while (true) {
            Performer performer = cast.compute(
                    body.key(),
                    (key, known) -> known == null || known.isRetired() || known.hasVanished() ? enrol(body) : known);
            synchronized (performer) {
                if (performer.isRetired()) {
                    continue;
                }
                if (performer.wake(clock)) {
                    return change.apply(performer);
                }
                performer.retire();
            }
            discard(performer);
            throw new BodyGoneException();
        }
    }

    /** Like {@link #edit}, for a change with no result. */
    public void change(Body body, Consumer<Performer> change) {
        edit(body, performer -> {
            change.accept(performer);
            return performer;
        });
    }

    private Performer enrol(Body body) {
        if (body.isOwned() && body.presence() == Body.Presence.GONE) {
            throw new BodyGoneException();
        }
        return new Performer(serials.incrementAndGet(), body, engine);
    }

    private void discard(Performer performer) {
        cast.remove(performer.subject().key(), performer);
        performer.finishRecording();
        discarded.add(performer.actor());
    }

    /** Latches a pulse for the next step, from any thread. */
    public void pulse(Object key, Sense pulse) {
        Performer performer = cast.get(key);
        if (performer != null && performer.isAwake()) {
            performer.sensors.pulse(pulse);
        }
    }

    /** Notes, on its owner thread, that a subject is leaving the world. Its stops come out of its next step. */
    public void leave(Performer performer) {
        synchronized (performer) {
            performer.leave();
            if (performer.isAwake() || performer.isRetired()) {
                return;
            }
            performer.retire();
        }
        discard(performer);
    }

    /** Steps, in one native call, those of the performers that this thread owns. */
    public void step(List<Shift> shifts) {
        if ((shifts.isEmpty() && discarded.isEmpty()) || engine.isClosed()) {
            return;
        }
        long startNanos = System.nanoTime();
        List<Performer> claimed = new ArrayList<>(shifts.size());
        try {
            withBatch(batch -> step(shifts, claimed, batch));
        } finally {
            claimed.forEach(Performer::release);
            busyNanos.addAndGet(System.nanoTime() - startNanos);
        }
    }

    private void step(List<Shift> shifts, List<Performer> claimed, Batch batch) {
        for (Actor actor = discarded.poll(); actor != null; actor = discarded.poll()) {
            batch.remove(actor);
        }
        for (Shift shift : shifts) {
            Performer performer = shift.performer();
            if (!shift.isOver() && performer.body().isOwned() && performer.claim()) {
                claimed.add(performer);
                try {
                    performer.join(batch);
                } catch (RuntimeException | LinkageError failure) {
                    problems.failed("Sensing", failure);
                }
            }
        }
        batches.incrementAndGet();
        steps.addAndGet(batch.size());
        batch.step();
        for (Performer performer : claimed) {
            // Most do, and this spares them two locks and a look at their entity.
            if (performer.simplyGoesOn()) {
                continue;
            }
            performer.runDueDelays();
            // A listener may have sent it to another region, which then does this.
            if (performer.body().isOwned() && performer.settle()) {
                cast.remove(performer.subject().key(), performer);
                batch.remove(performer.actor());
            }
            performer.finishRecordingIfDue();
        }
    }

    private void withBatch(Consumer<Batch> use) {
        Batch batch = Objects.requireNonNullElseGet(spareBatches.poll(), engine::newBatch);
        try {
            use.accept(batch);
        } catch (CuelineException failure) {
            // A listener may close the engine.
            if (!engine.isClosed()) {
                throw failure;
            }
        } finally {
            batch.clear();
            spareBatches.add(batch);
        }
    }

    /** Ends all that an owner has. Its listeners hear the stops of the performers that this thread owns. */
    public void revoke(Owner leaving) {
        withBatch(batch ->
                batch.revoke(leaving, actor -> Performer.of(actor).body().isOwned()));
        stages.removeAll(leaving);
        commands.distrust(leaving);
        cast.values().forEach(performer -> performer.forget(leaving));
    }

    /** Reads files on the calling thread and swaps them in. */
    public Report load(Owner loader, Path path) {
        Report report = loader.load(path);
        cast.values().forEach(Performer::reconsiderFacts);
        return report;
    }

    public void apply(Settings settings) {
        commands.allow(settings.allowedCommands(), "the allowed-commands of config.yml");
        bindings = settings.bindings();
    }

    public boolean hasBindings() {
        return !bindings.isEmpty();
    }

    /** Gives a body, on its owner thread, what the first binding that matches it asks for. */
    public void bind(Body body) {
        Binding wanted = bindings.stream()
                .filter(binding -> binding.matches(body))
                .findFirst()
                .orElse(null);
        if ((wanted == null && find(body.key()) == null) || body.presence() == Body.Presence.GONE) {
            return;
        }
        try {
            change(body, performer -> problems.warnOnce(performer.bind(owner, wanted)));
        } catch (CuelineException | BodyGoneException failure) {
            problems.warnOnce("A binding was not applied: " + failure.getMessage());
        }
    }

    public Statistics statistics() {
        long awake = cast.values().stream().filter(Performer::isAwake).count();
        return new Statistics(engine.actorCount(), awake, batches.get(), steps.get(), busyNanos.get());
    }

    /** Lifts every limit, stops every playback on this thread, and frees the engine. */
    @Override
    public void close() {
        for (Performer performer : cast.values()) {
            performer.retire();
            performer.finishRecording();
            if (performer.body().isOwned()) {
                performer.limit(1, true);
            }
        }
        engine.close();
        cast.clear();
    }
}
