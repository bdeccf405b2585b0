package dev.cueline.host;

import dev.cueline.Engine;
import dev.cueline.Owner;
import dev.cueline.Report;
import dev.cueline.host.actions.ActionRunner;
import dev.cueline.host.actions.CustomStages;
import dev.cueline.host.binding.Bindings;
import dev.cueline.host.config.CommandPolicy;
import dev.cueline.host.config.ServerConfig;
import dev.cueline.host.config.Settings;
import dev.cueline.host.log.ProblemLog;
import dev.cueline.host.posing.Poses;
import dev.cueline.host.saving.Persistence;
import dev.cueline.host.tracking.EntityTracker;
import dev.cueline.host.tracking.PlaybackContext;
import dev.cueline.host.tracking.TickScheduler;
import dev.cueline.host.world.WorldObject;
import java.nio.file.Path;
import java.util.concurrent.ThreadLocalRandom;
import java.util.logging.Logger;

/** Runs an engine inside a server, and joins the parts around it: tracking, saving, bindings, actions, settings and the log. */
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
    private final ServerConfig config;
    private final Bindings bindings;

    public AnimationService(TickScheduler scheduler, Logger logger) {
        problems = new ProblemLog(logger);
        EventApplier applier = new EventApplier(this);
        engine = Engine.create(applier, ThreadLocalRandom.current().nextLong());
        entities = new EntityTracker(engine, scheduler, problems);
        poses = new Poses(entities, problems);
        owner = engine.createOwner("Cueline");
        config = new ServerConfig(engine.config(), owner);
        actions = new ActionRunner(engine, entities, poses, stages, config, problems);
        plainContext = PlaybackContext.of(owner);
        persistence = new Persistence(entities, owner, problems);
        bindings = new Bindings(entities, persistence, owner, problems);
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

    public ServerConfig config() {
        return config;
    }

    public CommandPolicy commands() {
        return config.commands();
    }

    public Persistence persistence() {
        return persistence;
    }

    public Bindings bindings() {
        return bindings;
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
        commands().distrust(leaving);
    }

    /** Reads files on the calling thread and swaps them in. */
    public Report load(Owner loader, Path path) {
        Report report = loader.load(path);
        entities.invalidateSummaries();
        return report;
    }

    public void apply(Settings settings) {
        actions.apply(settings);
        entities.setStopsOnDeath(settings.stopsOnDeath());
        bindings.replaceRules(settings.bindings());
    }

    /** See {@link Bindings#bind}. */
    public void bind(WorldObject object) {
        bindings.bind(object);
    }

    /** Saves what is persistent, lifts every limit, stops every playback on this thread, and frees the engine. */
    @Override
    public void close() {
        bindings.close();
        persistence.saveAll();
        entities.retireAll();
        engine.close();
        entities.clear();
    }
}
