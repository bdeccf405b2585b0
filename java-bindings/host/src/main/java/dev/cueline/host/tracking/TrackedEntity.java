package dev.cueline.host.tracking;

import dev.cueline.Actor;
import dev.cueline.ActorSummary;
import dev.cueline.Batch;
import dev.cueline.Engine;
import dev.cueline.Fact;
import dev.cueline.Owner;
import dev.cueline.PlayEvent;
import dev.cueline.PlayOptions;
import dev.cueline.PlayResult;
import dev.cueline.Playback;
import dev.cueline.PlaybackEvent;
import dev.cueline.QueuedEvent;
import dev.cueline.Report;
import dev.cueline.StopEvent;
import dev.cueline.StopReason;
import dev.cueline.Value;
import dev.cueline.host.config.BindingRule;
import dev.cueline.host.config.LevelOfDetail;
import dev.cueline.host.sensing.AttackTime;
import dev.cueline.host.sensing.FactOverrides;
import dev.cueline.host.sensing.Sensors;
import dev.cueline.host.tracking.ActivePlaybacks.Command;
import dev.cueline.host.world.ModelChoice;
import dev.cueline.host.world.Sense;
import dev.cueline.host.world.WorldObject;
import java.util.List;
import java.util.Objects;
import java.util.concurrent.atomic.AtomicIntegerFieldUpdater;
import java.util.function.BooleanSupplier;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/**
 * An entity or block that the engine knows, and its life cycle: awake while it has something to do, asleep while it
 * only has something to remember, and then retired for good.
 *
 * <p>An awake entity is looked at only in the steps in which the engine has something due for it. Whatever else needs
 * a step asks for one with {@link #requestStep}.
 *
 * <p>Changes come through {@link EntityTracker#edit}, which holds this object's lock. What a step uses belongs to the
 * thread that holds the claim.
 */
public final class TrackedEntity {
    /** The engine's limit on the length of a recording. */
    public static final int MAX_RECORDING_TICKS = 72_000;
    /** The step after a death in which the engine reports {@code corpse_expired}, counting from 1. */
    private static final int CORPSE_STEPS = 101;
    /** No mob stays this long after its death, so one that seems to has left unannounced. */
    private static final int MAX_DYING_STEPS = 400;

    private static final AtomicIntegerFieldUpdater<TrackedEntity> CLAIMS =
            AtomicIntegerFieldUpdater.newUpdater(TrackedEntity.class, "claims");

    private record RunningRecording(long lastStep, Runnable finish) {}

    private final WorldObject subject;
    private final Actor actor;
    private final ActivePlaybacks playbacks;
    private final TickScheduler scheduler;
    private final Sensors sensors;
    private final Death death;
    private final DelayQueue delays = new DelayQueue();
    private final MovementLimits limits = new MovementLimits();
    private final FactOverrides overrides = new FactOverrides();
    private final ModelChoice modelChoice;

    /** Null while the entity sleeps. */
    private @Nullable TickRegistration registration;
    /** The rule that chose the controller and model. Null if a plugin or a command did, or nobody. */
    private @Nullable BindingRule rule;
    /** The level of detail that a call has asked for, which outranks that of the rule. */
    private @Nullable LevelOfDetail levelOfDetail;

    /** Writes the entity's bytes to its subject. Null unless it is persistent. */
    private volatile @Nullable Runnable saver;
    /** Whether the subject's stored bytes have been restored, or found to be absent. */
    private boolean isRestored;

    private volatile @Nullable RunningRecording recording;
    private volatile @Nullable WorldObject lastPosition;
    private volatile @Nullable WorldObject attacker;
    /** Null unless its Molang reads {@code v.attack_time}. */
    private volatile @Nullable AttackTime attackTime;

    private volatile boolean isCorpse;
    private volatile boolean isRetired;
    private volatile boolean isEdited;
    private volatile boolean isSummaryStale;
    private volatile boolean hasChanged;
    private volatile boolean isStepRequested;
    /** Counts the steps that were requested. Delays and recordings request every one, so it can time them. */
    private volatile long steps;
    /** 1 while a thread steps the entity, else 0. An AtomicInteger would be one more cache miss in each step. */
    private volatile int claims;

    private volatile boolean hasController;
    /** Whether the step in progress was requested, and is not just due in the engine. */
    private boolean isInRequestedStep;
    /** Spares an idle entity that stays awake a question to the engine in each step. Any edit clears it. */
    private boolean isKnownToHaveState;

    private int deadSteps;

    TrackedEntity(
            long serial,
            WorldObject subject,
            Engine engine,
            TickScheduler scheduler,
            Consumer<TrackedEntity> onModelChoice,
            BooleanSupplier stopsOnDeath) {
        this.subject = subject;
        this.scheduler = scheduler;
        this.sensors = new Sensors(subject, this::requestStep);
        this.playbacks = new ActivePlaybacks(serial);
        this.modelChoice = new ModelChoice(() -> onModelChoice.accept(this));
        this.actor = engine.spawn(this);
        this.death = new Death(actor, stopsOnDeath);
    }

    public static TrackedEntity of(Actor actor) {
        return (TrackedEntity) actor.attachment();
    }

    public Actor actor() {
        return actor;
    }

    public ActivePlaybacks playbacks() {
        return playbacks;
    }

    public ModelChoice modelChoice() {
        return modelChoice;
    }

    public Sensors sensors() {
        return sensors;
    }

    /** The entity or block, even after it has gone. */
    public WorldObject subject() {
        return subject;
    }

    /** The object that effects and actions come from: the subject, or its last position once it has left the world. */
    public WorldObject acting() {
        return Objects.requireNonNullElse(lastPosition, subject);
    }

    /** Whether the subject has left the world. */
    public boolean hasLeft() {
        return lastPosition != null;
    }

    /** Whether the subject has left, and not as a corpse whose timeline goes on. */
    public boolean hasVanished() {
        return hasLeft() && !isCorpse;
    }

    /** Whether the entity has had its last step. A later edit of its subject makes a new one. */
    public boolean isRetired() {
        return isRetired;
    }

    public PlayResult play(PlaybackContext context, String animation, PlayOptions options) {
        return play(context, animation, options, Command.NO_CALLBACK);
    }

    /** {@code onEnd} hears the reason for the stop, with no lock held. It hears nothing of a play that is rejected. */
    public PlayResult play(
            PlaybackContext context, String animation, PlayOptions options, Consumer<@Nullable StopReason> onEnd) {
        Command command = new Command(context, onEnd);
        PlayResult result = !hasLeft() && subject.looksDead()
                ? death.answerWith(() -> playbacks.play(actor, command, animation, options))
                : playbacks.play(actor, command, animation, options);
        if (result.isStarted()) {
            invalidateSummary();
        }
        return result;
    }

    /** {@code onEnd} hears the reason for the stop, or null if the playback is dropped, with no lock held. */
    public Playback queue(
            PlaybackContext context, String animation, PlayOptions options, Consumer<@Nullable StopReason> onEnd) {
        Playback playback = playbacks.queue(actor, new Command(context, onEnd), animation, options);
        if (!hasLeft() && subject.looksDead()) {
            death.spare(playback);
        }
        invalidateSummary();
        return playback;
    }

    /** Replaces the controller, model, variables and playbacks with those that {@link Actor#save} gave. */
    public Report restore(Owner owner, byte[] bytes) {
        Report report = owner.restore(actor, bytes);
        modelChoice.restore(actor.summary().model().orElse(null), owner.name());
        rule = null;
        isRestored = true;
        invalidateSummary();
        return report;
    }

    /** The subject's stored bytes, unless they have been restored. Call it on the owner thread. */
    public synchronized byte @Nullable [] unrestoredBytes() {
        byte[] bytes = isRestored ? null : subject.stored();
        isRestored = bytes == null;
        return bytes;
    }

    public synchronized void noteRestored() {
        isRestored = true;
    }

    /** {@code newSaver} runs with this object's lock: after a step, at a death and on leaving. Null ends that. */
    public synchronized void setSaver(@Nullable Runnable newSaver) {
        saver = newSaver;
        actor.setKeepsStateOnReload(newSaver != null);
    }

    public boolean isPersistent() {
        return saver != null;
    }

    /** Writes the bytes of a persistent entity that is still in the world. */
    public void save() {
        Runnable current = saver;
        if (current != null) {
            synchronized (this) {
                if (!hasLeft() && !isRetired) {
                    current.run();
                }
            }
        }
    }

    /** Whether it is dead, or was until a respawn that no step has seen yet. */
    public boolean isDead() {
        return death.isConfirmed() || subject.looksDead();
    }

    /** How many of its steps were requested, and not just due in the engine. The first always is. */
    public long requestedSteps() {
        return steps;
    }

    public Report attach(Owner owner, String controller, @Nullable String model) {
        Report report = owner.attach(actor, controller, model);
        modelChoice.choose(owner, model);
        rule = null;
        invalidateSummary();
        return report;
    }

    public boolean detach() {
        modelChoice.withdraw();
        rule = null;
        invalidateSummary();
        return actor.detach();
    }

    public Report setModel(Owner owner, String model) {
        Report report = owner.setModel(actor, model);
        modelChoice.choose(owner, model);
        invalidateSummary();
        return report;
    }

    public Report remapClip(String state, @Nullable String clip) {
        invalidateSummary();
        return actor.remapClip(state, clip);
    }

    public void setVariable(String name, Value value) {
        actor.setVariable(name, value);
    }

    /** A fact that is set here is not sensed until it is unset. */
    public void setFact(Owner setter, Fact fact, Value value) {
        actor.setFact(fact, value);
        if (overrides.record(setter, fact, value)) {
            invalidateSummary();
        }
    }

    /** What a plugin has set the fact to, which may be {@link Value#UNSET}. Any thread may ask. */
    public synchronized Value factSetByPlugin(Fact fact) {
        return overrides.valueOf(fact);
    }

    /** Null leaves the level of detail to the binding rule. */
    public void setLevelOfDetail(@Nullable LevelOfDetail level) {
        levelOfDetail = level;
        invalidateSummary();
    }

    /** The rule that chose the controller and model, if one did. */
    public @Nullable BindingRule rule() {
        return rule;
    }

    /** Has its controller and model count as those of a rule, so that another rule may change them. */
    public void setRule(BindingRule given) {
        rule = given;
        invalidateSummary();
    }

    /** Sets those of its rule's variables that have no value. */
    public void supplyVariablesOfRule() {
        if (rule != null && !isRetired) {
            rule.variables().forEach((name, given) -> {
                if (!actor.variable(name).isSet()) {
                    actor.setVariable(
                            name,
                            given instanceof Number number ? Value.of(number.floatValue()) : Value.of((String) given));
                }
            });
        }
    }

    /** Cancels an owner's commanded playbacks, and drops its lines that wait. */
    public void stopAllOf(Owner owner) {
        owner.stopAll(actor);
        delays.removeAllOf(owner);
    }

    /** Runs a task after {@code ticks} more steps, unless the subject has vanished by then. */
    public void delay(int ticks, Owner owner, Runnable task) {
        delays.add(steps + ticks, owner, task);
    }

    public void limit(double speedFactor, boolean mayJump) {
        if (!hasLeft()) {
            limits.set(subject, speedFactor, mayJump);
        }
    }

    /** Has the next step ask the engine again whether there is a controller, and which facts are read. */
    public synchronized void invalidateSummary() {
        if (!isSummaryStale) {
            isSummaryStale = true;
            updateScheduler();
        }
        requestStep();
    }

    /** Follows a load or a revocation, which may have changed or taken away any controller. */
    synchronized void invalidateController() {
        if (hasController) {
            // A controller that starts afresh has lost its variables.
            supplyVariablesOfRule();
            invalidateSummary();
        }
    }

    private void updateScheduler() {
        if (registration != null) {
            scheduler.update(registration);
        }
    }

    /** Has the entity's next step be one in which it is looked at. Any thread may call this. */
    public void requestStep() {
        if (!isStepRequested) {
            isStepRequested = true;
            actor.wake();
        }
    }

    void noteChange() {
        hasChanged = true;
        requestStep();
    }

    synchronized void noteDeath() {
        if (!isRetired) {
            death.confirm();
            save();
        }
    }

    boolean needsPolling() {
        return !hasLeft() && (isSummaryStale || sensors.needsPolling());
    }

    /** {@code ifRestored} is the context of a playback that neither a call nor a leader has queued. */
    public void onQueued(QueuedEvent event, PlaybackContext ifRestored) {
        playbacks.onQueued(event, ifRestored);
        // A follower may read facts that its leader does not.
        invalidateSummary();
    }

    public void onPlay(PlayEvent event, PlaybackContext ifRestored) {
        death.onPlay(event);
        playbacks.onPlay(event, ifRestored);
    }

    /** Whether the entity's death keeps this playback's action lines from running. */
    public boolean isSilenced(PlaybackEvent event) {
        return death.silences(event);
    }

    public void onStop(StopEvent event) {
        death.onStop(event);
        noteEnd(event);
        playbacks.onStop(event).accept(event.reason());
    }

    public void onDropped(PlaybackEvent event) {
        noteEnd(event);
        playbacks.forget(event.playback()).accept(null);
    }

    private void noteEnd(PlaybackEvent event) {
        // The entity may now be idle, or read fewer facts.
        if (event.channel() != null && (!hasController || hasLeft())) {
            invalidateSummary();
        }
    }

    /** Unsets the facts of an owner that has been revoked, which may also have taken the controller with it. */
    synchronized void forget(Owner revoked) {
        modelChoice.forget(revoked);
        invalidateController();
        if (!isRetired) {
            overrides.setBy(revoked).forEach(fact -> setFact(revoked, fact, Value.UNSET));
        }
    }

    /** Who last hurt it since it has been tracked. Unlike the server's memory, this outlasts a fall or a fire. */
    public @Nullable WorldObject attacker() {
        return attacker;
    }

    /** Notes a hit of {@code amount} half hearts, before the pulse that tells of it. */
    public void noteHit(double amount, @Nullable WorldObject by) {
        if (by != null && !by.key().equals(subject.key())) {
            attacker = by;
        }
        sensors.noteHit(amount);
    }

    void pulse(Sense pulse) {
        sensors.pulse(pulse, isSummaryStale);
        AttackTime swing = attackTime;
        if (swing != null && pulse == Sense.SWING_MAIN_HAND) {
            swing.noteSwing();
            requestStep();
        }
        // A hit changes health, perhaps after the entity was polled or while it is far from players.
        if (pulse == Sense.HURT && sensors.needsPolling()) {
            noteChange();
        }
    }

    /** Keeps the entity awake for {@code ticks}. Then, or when it is retired, {@code finish} takes the recording. */
    public void startRecording(int ticks, Runnable finish) {
        actor.startRecording(MAX_RECORDING_TICKS);
        recording = new RunningRecording(steps + ticks, finish);
    }

    /** Returns false if there was no recording. */
    public synchronized boolean finishRecording() {
        RunningRecording ended = recording;
        recording = null;
        if (ended != null) {
            ended.finish.run();
        }
        return ended != null;
    }

    void finishRecordingIfDue() {
        RunningRecording running = recording;
        if (running != null && (isRetired || steps >= running.lastStep)) {
            finishRecording();
        }
    }

    synchronized boolean isAwake() {
        return registration != null;
    }

    /** Returns false if the scheduler finds the subject gone. */
    synchronized boolean wake() {
        isEdited = true;
        requestStep();
        if (registration == null) {
            isSummaryStale = true;
            TickRegistration next = new TickRegistration(this);
            if (!scheduler.start(next)) {
                return false;
            }
            registration = next;
        }
        return true;
    }

    /** Returns false if the scheduler finds the subject gone. */
    synchronized boolean noteWithdrawal() {
        limits.noteLoss();
        save();
        return isRetired || hasLeft() || wake();
    }

    /** Runs inside the server's removal code, so it calls no listener and touches nothing but the subject. */
    synchronized void leave(boolean mayBeCorpse) {
        if (hasLeft()) {
            isCorpse = isCorpse && mayBeCorpse;
        } else {
            save();
            isCorpse = mayBeCorpse && !subject.isPlayer() && subject.presence() == WorldObject.Presence.DEAD;
            limit(1, true);
            lastPosition = subject.lastPlace();
            sensors.stopPolling();
            requestStep();
            updateScheduler();
        }
    }

    synchronized void retire() {
        isRetired = true;
        sleep();
    }

    private synchronized void sleep() {
        if (registration != null) {
            registration.end();
            updateScheduler();
            registration = null;
        }
    }

    /** The claim keeps two regions from stepping the entity at once while it passes between them. */
    boolean claim() {
        return claims == 0 && CLAIMS.compareAndSet(this, 0, 1);
    }

    /** Ends the claim. A request that came during the step holds for the next, though that step has used up its wake. */
    void release() {
        if (isStepRequested && !isRetired) {
            actor.wake();
        }
        CLAIMS.lazySet(this, 0);
    }

    /** Adds the actor and its changed facts to a batch, unless the subject has vanished. */
    void join(Batch batch) {
        WorldObject.Presence presence = hasLeft() ? WorldObject.Presence.DEAD : subject.presence();
        boolean isAlive = presence == WorldObject.Presence.ALIVE;
        isInRequestedStep = isStepRequested || !isAlive;
        if (!isInRequestedStep) {
            batch.add(actor);
            return;
        }
        if (presence == WorldObject.Presence.GONE || (deadSteps > MAX_DYING_STEPS && !subject.isPlayer())) {
            leave(true);
        }
        isStepRequested = false;
        if (hasVanished()) {
            return;
        }
        boolean isAfterEvent = hasChanged || isEdited;
        if (isAfterEvent) {
            hasChanged = false;
        }
        if (isEdited || isSummaryStale) {
            takeInEdits();
        }
        if (isAlive) {
            // A player can respawn before any step has seen the death.
            if (deadSteps > 0 || (death.isConfirmed() && subject.isPlayer())) {
                respawn();
            }
            // The ender dragon, which announces nothing, keeps a little health for a while after its death.
            if (deadSteps > 0 || subject.announcesLeaving()) {
                death.forget();
            }
        } else if (steps == 0) {
            death.confirmAsEarlier();
        } else if (deadSteps == 0) {
            // Some deaths come with no event.
            noteDeath();
        }
        deadSteps = isAlive ? 0 : deadSteps + 1;
        long step = steps;
        steps = step + 1;
        AttackTime swing = attackTime;
        if (swing != null && swing.advance()) {
            requestStep();
        }
        int batchIndex = batch.add(actor);
        if (!hasLeft()) {
            sensors.refresh(isAfterEvent);
        }
        sensors.send(isAlive, batch, batchIndex);
    }

    private synchronized void takeInEdits() {
        isEdited = false;
        isKnownToHaveState = false;
        limits.restoreIfLost(subject);
        if (isSummaryStale) {
            isSummaryStale = false;
            ActorSummary summary = actor.summary();
            hasController = summary.hasController();
            LevelOfDetail level = levelOfDetail != null || rule == null ? levelOfDetail : rule.levelOfDetail();
            sensors.select(summary.factsRead(), overrides, level);
            supplyAttackTime(summary.factsRead().contains(AttackTime.REQUEST));
            if (hasLeft()) {
                sensors.stopPolling();
            }
            updateScheduler();
        }
    }

    private void supplyAttackTime(boolean isRead) {
        AttackTime swing = attackTime;
        if (isRead) {
            swing = swing == null ? new AttackTime(actor) : swing;
            swing.start(isPersistent());
        } else if (swing != null) {
            swing.stop();
        }
        attackTime = isRead ? swing : null;
    }

    /** A death animation that holds its last frame must not follow a player into the next life. */
    private synchronized void respawn() {
        playbacks.cancelStarted();
        death.cancelAnswers();
        limits.noteLoss();
        limits.restoreIfLost(subject);
    }

    /** Whether a step may be followed by a delayed line, sleep, retirement or the end of a recording. */
    boolean mayHaveWorkAfterStep() {
        return (isInRequestedStep || isStepRequested) && (!hasController || countsSteps());
    }

    /** Whether something here is timed in steps, and so needs each of them. */
    private boolean countsSteps() {
        return deadSteps > 0 || hasLeft() || recording != null || !delays.isEmpty();
    }

    void runDueDelays() {
        while (!hasVanished() && acting().isOwned()) {
            Runnable task = delays.pollDue(steps);
            if (task == null) {
                return;
            }
            task.run();
        }
    }

    /** Call it after a step. Returns true if the entity has retired. */
    synchronized boolean sleepOrRetireIfDone() {
        boolean isIdle = !hasController && !isEdited && playbacks.isEmpty() && delays.isEmpty() && recording == null;
        boolean isDone = hasLeft() ? !isCorpse || isIdle || deadSteps >= CORPSE_STEPS : isIdle && !hasState();
        if (isDone) {
            retire();
        } else if (isIdle && subject.announcesLeaving()) {
            // What was sensed would be stale on waking.
            sensors.select(List.of(), overrides, null);
            sleep();
        } else if (countsSteps()) {
            requestStep();
        }
        return isDone;
    }

    /**
     * Whether removing the actor would lose something. A clip's scripts set variables too, so only the engine knows.
     */
    private boolean hasState() {
        if (!isKnownToHaveState) {
            ActorSummary summary = actor.summary();
            isKnownToHaveState =
                    summary.hasModel() || summary.hasVariables() || !overrides.isEmpty() || levelOfDetail != null;
        }
        return isKnownToHaveState || isPersistent();
    }
}
