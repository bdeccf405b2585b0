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
import dev.cueline.host.tracking.EntityTracker;
import dev.cueline.host.tracking.TickScheduler;
import dev.cueline.host.world.ObjectGoneException;
import dev.cueline.host.world.WorldObject;
import java.nio.file.Path;
import java.util.List;
import java.util.concurrent.ThreadLocalRandom;
import java.util.logging.Logger;

/** Runs an engine inside a server, and joins the parts around it: tracking, actions, settings and the log. */
public final class AnimationService implements AutoCloseable {
    private final Engine engine;
    private final Owner owner;
    private final ProblemLog problems;
    private final EntityTracker entities;
    private final ActionRunner actions;
    private final CustomStages stages = new CustomStages();
    private final CommandPolicy commands = new CommandPolicy();
    private volatile List<BindingRule> bindings = List.of();

    public AnimationService(TickScheduler scheduler, Logger logger) {
        problems = new ProblemLog(logger);
        EventApplier applier = new EventApplier(this);
        engine = Engine.create(applier, ThreadLocalRandom.current().nextLong());
        entities = new EntityTracker(engine, scheduler, problems);
        actions = new ActionRunner(engine, entities, stages, commands, problems);
        owner = engine.createOwner("Cueline");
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

    public CustomStages stages() {
        return stages;
    }

    public CommandPolicy commands() {
        return commands;
    }

    ActionRunner actions() {
        return actions;
    }

    /** Ends all that an owner has. Its listeners hear the stops of the entities that this thread owns. */
    public void revoke(Owner leaving) {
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
        entities.setStopsOnDeath(settings.stopsOnDeath());
        bindings = settings.bindings();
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

    /** Gives an object, on its owner thread, what the first binding rule that matches it asks for. */
    public void bind(WorldObject object) {
        BindingRule wanted = bindings.stream()
                .filter(rule -> rule.matches(object))
                .findFirst()
                .orElse(null);
        if ((wanted == null && entities.find(object.key()) == null) || object.presence() == WorldObject.Presence.GONE) {
            return;
        }
        try {
            entities.change(object, tracked -> problems.warnOnce(tracked.bind(owner, wanted)));
        } catch (CuelineException | ObjectGoneException failure) {
            problems.warnOnce("A binding was not applied: " + failure.getMessage());
        }
    }

    /** Lifts every limit, stops every playback on this thread, and frees the engine. */
    @Override
    public void close() {
        entities.retireAll();
        engine.close();
        entities.clear();
    }
}
