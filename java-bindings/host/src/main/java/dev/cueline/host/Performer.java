package dev.cueline.host;

import dev.cueline.Actor;
import dev.cueline.Batch;
import dev.cueline.Engine;
import dev.cueline.Fact;
import dev.cueline.KeyframeEvent;
import dev.cueline.Owner;
import dev.cueline.PlayEvent;
import dev.cueline.PlayOptions;
import dev.cueline.PlayResult;
import dev.cueline.Playback;
import dev.cueline.Report;
import dev.cueline.StopEvent;
import dev.cueline.Value;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.UUID;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.atomic.AtomicIntegerFieldUpdater;
import org.jspecify.annotations.Nullable;

/**
 * An entity or block that the engine knows, and what the server keeps for it between steps.
 *
 * <p>Changes come through {@link Director#edit}, which holds this object's lock. What a step uses belongs to the
 * thread that holds the claim.
 */
public final class Performer {
    /** The engine's own limit. */
    public static final int MAX_RECORDING_TICKS = 72_000;
    /** The step after a death in which the engine reports {@code corpse_expired}, counting from 1. */
    private static final int CORPSE_STEPS = 101;
    /** No mob stays this long after its death, so one that seems to has left unannounced. */
    private static final int MAX_DYING_STEPS = 400;

    private static final AtomicIntegerFieldUpdater<Performer> CLAIMS =
            AtomicIntegerFieldUpdater.newUpdater(Performer.class, "claims");

    /** A recording in progress, and what finishes it. */
    private record Taping(long lastStep, Runnable finish) {}

    private final long serial;
    private final Body subject;
    private final Actor actor;
    final Sensors sensors = new Sensors();
    private final Delays delays = new Delays();
    private final Map<Integer, Take> takes = new ConcurrentHashMap<>();
    /** Commanded playbacks, from the call that starts them to their stop. */
    private final Map<Playback, Context> contexts = new HashMap<>();

    private final Map<Fact, Owner> factSetters = new HashMap<>();

    private @Nullable Shift shift;
    private @Nullable Binding binding;
    private @Nullable Take current;
    private volatile @Nullable Taping taping;
    private volatile @Nullable Body lastPlace;
    private volatile boolean isCorpse;
    private volatile boolean isRetired;
    private volatile boolean isEdited;
    private volatile boolean mayReadOtherFacts;
    private volatile long steps;
    /** 0 or 1. An object of its own would be one more cache miss in each step. */
    private volatile int claims;

    private boolean hasController;
    private boolean hasMemory;
    private int deadSteps;
    private double speedFactor = 1;
    private boolean mayJump = true;

    Performer(long serial, Body subject, Engine engine) {
        this.serial = serial;
        this.subject = subject;
        this.actor = engine.spawn(this);
    }

    public static Performer of(Actor actor) {
        return (Performer) actor.attachment();
    }

    public Actor actor() {
        return actor;
    }

    /** The entity or block, even after it has gone. */
    public Body subject() {
        return subject;
    }

    /** The subject, or its last place once it has left the world. */
    public Body body() {
        return Objects.requireNonNullElse(lastPlace, subject);
    }

    public boolean hasLeft() {
        return lastPlace != null;
    }

    /** The playback that the event now being delivered is about. */
    public Take currentTake() {
        return Objects.requireNonNull(current);
    }

    public UUID idOf(int playbackId) {
        return new UUID(serial, playbackId);
    }

    public PlayResult play(Context context, String animation, PlayOptions options) {
        PlayResult result = context.owner().play(actor, animation, options);
        if (result.isStarted()) {
            contexts.put(result.playback(), context);
            reconsiderFacts();
        }
        return result;
    }

    public Report attach(Owner owner, String controller, @Nullable String model) {
        Report report = owner.attach(actor, controller, model);
        binding = null;
        reconsiderFacts();
        return report;
    }

    public boolean detach() {
        binding = null;
        reconsiderFacts();
        return actor.detach();
    }

    public Report setModel(Owner owner, String model) {
        Report report = owner.setModel(actor, model);
        hasMemory = true;
        reconsiderFacts();
        return report;
    }

    public Report remapClip(String state, @Nullable String clip) {
        reconsiderFacts();
        return actor.remapClip(state, clip);
    }

    public void setVariable(String name, Value value) {
        actor.setVariable(name, value);
        hasMemory = true;
    }

    /** A fact that is set here is not sensed until it is unset. */
    public void setFact(Owner setter, Fact fact, Value value) {
        actor.setFact(fact, value);
        hasMemory = true;
        if (value.isSet() ? factSetters.put(fact, setter) == null : factSetters.remove(fact) != null) {
            reconsiderFacts();
        }
    }

    /** Unsets the facts of an owner that has been revoked, which may also have taken the controller with it. */
    synchronized void forget(Owner revoked) {
        reconsiderFacts();
        for (Fact fact : List.copyOf(factSetters.keySet())) {
            if (!isRetired && factSetters.remove(fact, revoked)) {
                actor.setFact(fact, Value.UNSET);
            }
        }
    }

    /** Keeps it stepping for {@code ticks}. Then, or when it is retired, {@code finish} takes the recording. */
    public void startRecording(int ticks, Runnable finish) {
        actor.startRecording(MAX_RECORDING_TICKS);
        taping = new Taping(steps + ticks, finish);
    }

    /** False if there was no recording. */
    public synchronized boolean finishRecording() {
        Taping ended = taping;
        taping = null;
        if (ended != null) {
            ended.finish.run();
        }
        return ended != null;
    }

    void finishRecordingIfDue() {
        Taping running = taping;
        if (running != null && (isRetired || steps >= running.lastStep)) {
            finishRecording();
        }
    }

    /** Applies what the settings ask for, unless a plugin or a command has chosen the controller. */
    @Nullable
    Report bind(Owner owner, @Nullable Binding wanted) {
        if (Objects.equals(binding, wanted)
                || (binding == null && !actor.states().isEmpty())) {
            return null;
        }
        if (wanted == null) {
            detach();
            return null;
        }
        Report report = wanted.controller() == null ? null : attach(owner, wanted.controller(), wanted.model());
        if (report == null) {
            detach();
            report = setModel(owner, Objects.requireNonNull(wanted.model()));
        }
        binding = wanted;
        return report;
    }

    void delay(int ticks, Runnable task) {
        delays.add(steps + ticks, task);
    }

    void reconsiderFacts() {
        mayReadOtherFacts = true;
    }

    boolean isRetired() {
        return isRetired;
    }

    /** Whether it has left, and not as a corpse whose timeline goes on. */
    boolean hasVanished() {
        return hasLeft() && !isCorpse;
    }

    synchronized boolean isAwake() {
        return shift != null;
    }

    /** False if the clock finds the subject gone. */
    synchronized boolean wake(Clock clock) {
        isEdited = true;
        if (shift == null) {
            Shift next = new Shift(this);
            if (!clock.start(next)) {
                return false;
            }
            shift = next;
        }
        return true;
    }

    /** Runs inside the server's removal code, so it calls no listener and touches nothing but the subject. */
    synchronized void leave() {
        if (!hasLeft()) {
            isCorpse = !subject.isPlayer() && subject.presence() == Body.Presence.DEAD;
            limit(1, true);
            lastPlace = subject.at(subject.place());
        }
    }

    synchronized void retire() {
        isRetired = true;
        sleep();
    }

    private synchronized void sleep() {
        if (shift != null) {
            shift.end();
            shift = null;
        }
    }

    /** Keeps two regions from stepping it at once while it passes between them. */
    boolean claim() {
        return claims == 0 && CLAIMS.compareAndSet(this, 0, 1);
    }

    void release() {
        CLAIMS.lazySet(this, 0);
    }

    /** Joins a batch with its new facts, unless it has vanished. */
    void join(Batch batch) {
        Body.Presence presence = hasLeft() ? Body.Presence.DEAD : subject.presence();
        if (presence == Body.Presence.GONE || (deadSteps > MAX_DYING_STEPS && !subject.isPlayer())) {
            leave();
        }
        if (hasVanished()) {
            return;
        }
        if (isEdited || mayReadOtherFacts) {
            takeInEdits();
        }
        boolean isAlive = presence == Body.Presence.ALIVE;
        if (isAlive && deadSteps > 0) {
            revive();
        }
        deadSteps = isAlive ? 0 : deadSteps + 1;
        long step = steps;
        steps = step + 1;
        sensors.send(hasLeft() ? null : subject, isAlive, step, batch, batch.add(actor));
    }

    private synchronized void takeInEdits() {
        isEdited = false;
        if (mayReadOtherFacts) {
            mayReadOtherFacts = false;
            hasController = !actor.states().isEmpty();
            sensors.select(actor.factsRead(), factSetters.keySet());
        }
    }

    /** A death animation that holds its last frame must not follow a player into the next life. */
    private synchronized void revive() {
        contexts.keySet().stream()
                .filter(playback -> takes.containsKey(playback.id()))
                .forEach(Playback::cancel);
        if (isLimited()) {
            subject.limit(speedFactor, mayJump);
        }
    }

    /** Whether nothing can follow this step: no delayed line, no sleep, no retirement and no end of a recording. */
    boolean simplyGoesOn() {
        return hasController && !hasLeft() && taping == null && delays.isEmpty();
    }

    void runDueDelays() {
        while (!hasVanished() && body().isOwned()) {
            Runnable task = delays.pollDue(steps);
            if (task == null) {
                return;
            }
            task.run();
        }
    }

    /** After a step: goes on, sleeps, or retires and returns true. */
    synchronized boolean settle() {
        boolean isIdle = !hasController
                && !isEdited
                && takes.isEmpty()
                && contexts.isEmpty()
                && delays.isEmpty()
                && taping == null;
        boolean isSpent = hasLeft() ? !isCorpse || isIdle || deadSteps >= CORPSE_STEPS : isIdle && !hasMemory;
        if (isSpent) {
            retire();
        } else if (isIdle && subject.announcesLeaving()) {
            sleep();
        }
        return isSpent;
    }

    void limit(double newSpeedFactor, boolean newMayJump) {
        if (!hasLeft() && (newSpeedFactor != speedFactor || newMayJump != mayJump)) {
            speedFactor = newSpeedFactor;
            mayJump = newMayJump;
            subject.limit(speedFactor, mayJump);
        }
    }

    private boolean isLimited() {
        return speedFactor != 1 || !mayJump;
    }

    void begin(PlayEvent event) {
        current = new Take(
                idOf(event.playbackId()),
                event.animation(),
                event.layer(),
                event.loopMode(),
                event.speed(),
                event.weight(),
                event.blendTicks(),
                event.positionTicks());
        takes.put(event.playbackId(), current);
    }

    void reach(KeyframeEvent event) {
        current = takes.get(event.playbackId());
    }

    synchronized void end(StopEvent event) {
        current = takes.remove(event.playbackId());
        contexts.remove(event.playback());
    }

    synchronized @Nullable Context contextOf(@Nullable Playback playback) {
        return contexts.get(playback);
    }
}
