package dev.cueline.host;

import dev.cueline.CuelineException;
import dev.cueline.Engine;
import dev.cueline.Owner;
import dev.cueline.Report;
import dev.cueline.host.actions.ActionRunner;
import dev.cueline.host.actions.CustomStages;
import dev.cueline.host.config.BindingRule;
import dev.cueline.host.config.CommandPolicy;
import dev.cueline.host.config.Settings;
import dev.cueline.host.log.ProblemLog;
import dev.cueline.host.posing.Poses;
import dev.cueline.host.saving.Persistence;
import dev.cueline.host.tracking.EntityTracker;
import dev.cueline.host.tracking.PlaybackContext;
import dev.cueline.host.tracking.TickScheduler;
import dev.cueline.host.tracking.TrackedEntity;
import dev.cueline.host.world.ObjectGoneException;
import dev.cueline.host.world.WorldObject;
import java.nio.file.Path;
import java.util.List;
import java.util.concurrent.ThreadLocalRandom;
import java.util.logging.Logger;
import org.jspecify.annotations.Nullable;

/** Runs an engine inside a server, and joins the parts around it: tracking, saving, actions, settings and the log. */
public final class AnimationService implements AutoCloseable {
    private final Engine engine;
    private final Owner owner;
    private final ProblemLog problems;
    private final EntityTracker entities;
    private final Poses poses;
    private final ActionRunner actions;
    private final Persistence persistence;
    private final PlaybackContext plainContext;
    private final CustomStages stages = new CustomStages();
    private final CommandPolicy commands = new CommandPolicy();
    private volatile List<BindingRule> bindings = List.of();
    private volatile boolean hasSettings;

    public AnimationService(TickScheduler scheduler, Logger logger) {
        problems = new ProblemLog(logger);
        EventApplier applier = new EventApplier(this);
        engine = Engine.create(applier, ThreadLocalRandom.current().nextLong());
        entities = new EntityTracker(engine, scheduler, problems);
        poses = new Poses(entities, problems);
        actions = new ActionRunner(engine, entities, poses, stages, commands, problems);
        owner = engine.createOwner("Cueline");
        plainContext = PlaybackContext.of(owner);
        persistence = new Persistence(entities, owner, problems);
        entities.watchFirstSteps(this::restoreBeforeFirstStep);
        // The applier is the first listener, so that the others can use ActivePlaybacks.infoOf.
        owner.addListener(applier);
    }

    public Engine engine() {
        return engine;
    }

    /** The owner of the server's own files, bindings and commands. */
    public Owner owner() {
        return owner;
    }

    public ProblemLog problems() {
        return problems;
    }

    public EntityTracker entities() {
        return entities;
    }

    public Poses poses() {
        return poses;
    }

    public CustomStages stages() {
        return stages;
    }

    public CommandPolicy commands() {
        return commands;
    }

    public Persistence persistence() {
        return persistence;
    }

    /** The context of what the server itself plays: no targets, and no variables. */
    public PlaybackContext plainContext() {
        return plainContext;
    }

    public ActionRunner actions() {
        return actions;
    }

    /** Ends all that an owner has. Its listeners hear the stops of the entities that this thread owns. */
    public void revoke(Owner leaving) {
        persistence.saveBeforeRevocation();
        entities.revoke(leaving);
        stages.removeAll(leaving);
        commands.distrust(leaving);
    }

    /** Reads files on the calling thread and swaps them in. */
    public Report load(Owner loader, Path path) {
        Report report = loader.load(path);
        entities.invalidateSummaries();
        return report;
    }

    public void apply(Settings settings) {
        commands.allow(settings.allowedCommands(), "the allowed-commands of config.yml");
        actions.apply(settings);
        entities.setStopsOnDeath(settings.stopsOnDeath());
        if (settings.bindings().stream().anyMatch(BindingRule::persists)) {
            persistence.startUsing();
        }
        bindings = settings.bindings();
        hasSettings = true;
    }

    /** In the order of config.yml. */
    public List<BindingRule> bindingRules() {
        return bindings;
    }

    public boolean hasBindings() {
        return !bindings.isEmpty();
    }

    /** Whether some binding rule may match an entity of this {@link WorldObject#type}, whatever its name and tags. */
    public boolean mayBind(String type) {
        for (BindingRule rule : bindings) {
            if (rule.type() == null || type.equals(rule.type())) {
                return true;
            }
        }
        return false;
    }

    /**
     * Restores an object that has bytes stored with it, and gives it what the first binding rule that matches it asks
     * for. Call it on the owner thread.
     */
    public void bind(WorldObject object) {
        BindingRule wanted = ruleFor(object);
        boolean isConcerned = wanted != null
                || entities.find(object.key()) != null
                || (persistence.isInUse() && object.stored() != null);
        if (isConcerned && object.presence() != WorldObject.Presence.GONE) {
            try {
                entities.change(object, tracked -> bind(tracked, wanted));
            } catch (CuelineException | ObjectGoneException failure) {
                warnOfBinding(failure);
            }
        }
    }

    /** Bindings are for entities, not blocks. */
    private @Nullable BindingRule ruleFor(WorldObject object) {
        return object.uuid() == null
                ? null
                : bindings.stream()
                        .filter(rule -> rule.matches(object))
                        .findFirst()
                        .orElse(null);
    }

    private void bind(TrackedEntity tracked, @Nullable BindingRule wanted) {
        if (hasSettings) {
            persistence.bind(tracked, wanted != null && wanted.persists());
            problems.warnOnce(tracked.bind(owner, wanted));
        } else if (persistence.isInUse() && tracked.unrestoredBytes() != null) {
            // A slip in config.yml must not be taken for the end of every binding, which would erase what is stored.
            persistence.bind(tracked, true);
        }
    }

    /** A plugin may get to an entity before it is restored, and a fresh controller must not take a step meanwhile. */
    private void restoreBeforeFirstStep(TrackedEntity tracked) {
        if (persistence.isInUse() && !tracked.hasLeft()) {
            synchronized (tracked) {
                try {
                    if (tracked.unrestoredBytes() != null) {
                        bind(tracked, ruleFor(tracked.subject()));
                    }
                } catch (CuelineException failure) {
                    warnOfBinding(failure);
                }
            }
        }
    }

    private void warnOfBinding(RuntimeException failure) {
        problems.warnOnce("A binding was not applied: " + failure.getMessage());
    }

    /** Saves what is persistent, lifts every limit, stops every playback on this thread, and frees the engine. */
    @Override
    public void close() {
        persistence.saveAll();
        entities.retireAll();
        engine.close();
        entities.clear();
    }
}
