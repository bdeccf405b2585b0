package dev.cueline.minestom;

import dev.cueline.Actor;
import dev.cueline.CuelineException;
import dev.cueline.Definition;
import dev.cueline.EffectEvent;
import dev.cueline.Fact;
import dev.cueline.KeyframeEvent;
import dev.cueline.Listener;
import dev.cueline.PlayOptions;
import dev.cueline.PlayResult;
import dev.cueline.Playback;
import dev.cueline.Playing;
import dev.cueline.Registration;
import dev.cueline.Report;
import dev.cueline.StateOptions;
import dev.cueline.Subscription;
import dev.cueline.Value;
import dev.cueline.host.AnimationService;
import dev.cueline.host.config.LevelOfDetail;
import dev.cueline.host.posing.PoseView;
import dev.cueline.host.tracking.TrackedEntity;
import dev.cueline.host.world.MinecraftIds;
import dev.cueline.host.world.ObjectGoneException;
import java.nio.file.Path;
import java.util.List;
import java.util.Set;
import java.util.function.Function;
import java.util.logging.Logger;
import java.util.stream.Collectors;
import net.minestom.server.MinecraftServer;
import net.minestom.server.coordinate.BlockVec;
import net.minestom.server.coordinate.Point;
import net.minestom.server.coordinate.Pos;
import net.minestom.server.entity.Entity;
import net.minestom.server.entity.EntityCreature;
import net.minestom.server.event.Event;
import net.minestom.server.event.EventNode;
import net.minestom.server.instance.Instance;
import net.minestom.server.tag.Tag;
import net.minestom.server.timer.Task;
import net.minestom.server.timer.TaskSchedule;
import org.jspecify.annotations.Nullable;

/**
 * Runs an engine in a Minestom server: steps each animated entity on its own tick thread, senses its facts, and carries
 * out its keyframe actions, effects, limits and root motion.
 *
 * <p>Any thread may call any method. A call that changes a removed entity throws {@link IllegalStateException}, and other
 * refusals are a {@link CuelineException}.
 */
public final class MinestomHost implements AutoCloseable {
    /** An entity's tags, which a binding's {@code tag} looks in, and which {@code summon} sets. */
    public static final Tag<List<String>> TAGS = EntityObject.TAGS;

    private final TickThreadScheduler scheduler = new TickThreadScheduler();
    private final AnimationService service = new AnimationService(scheduler, Logger.getLogger("dev.cueline"));
    /** The node comes last, so that what the server's own listeners cancel is not heard. */
    private final EventNode<Event> events = EventNode.all("cueline").setPriority(Integer.MAX_VALUE);

    private final TickHooks hooks =
            new TickHooks(events, () -> scheduler.stepOnce(service.entities()), this::afterTickOf);
    private final FolderBindings folderBindings = new FolderBindings(service, events);
    private final Task timer;

    private MinestomHost() {
        allowCommands(Set.of());
        ServerEvents.listen(events, service, hooks);
        MinecraftServer.getGlobalEventHandler().addChild(events);
        timer = MinecraftServer.getSchedulerManager()
                .buildTask(this::beginTick)
                .repeat(TaskSchedule.nextTick())
                .schedule();
    }

    private void afterTickOf(Entity entity) {
        scheduler.afterTickOf(entity, service.entities(), hooks);
    }

    /** Minestom would cancel a task that throws. */
    private void beginTick() {
        try {
            if (service.persistence().isInUse()) {
                service.persistence().tick();
            }
            scheduler.beginTick(service.entities(), hooks);
        } catch (RuntimeException failure) {
            service.problems().failed("A tick", failure);
        }
    }

    /** Call it after {@code MinecraftServer.init()}. */
    public static MinestomHost start() {
        return new MinestomHost();
    }

    /**
     * The entity that an event is about, even once it has been removed.
     *
     * @throws IllegalArgumentException if it is about a block, which only a binding can bring about
     */
    public static Entity entityOf(Actor actor) {
        if (TrackedEntity.of(actor).subject() instanceof EntityObject object) {
            return object.entity;
        }
        throw new IllegalArgumentException("the actor is a block; ask blockOf first");
    }

    /** The place of the block that an event is about, or null if it is about an entity. */
    public static @Nullable BlockVec blockOf(Actor actor) {
        return TrackedEntity.of(actor).subject() instanceof BlockObject block ? block.place : null;
    }

    /**
     * Reads a folder that is laid out as the plugin's, with {@code config.yml} and {@code animations}, on the calling
     * thread, and applies its bindings. Its settings replace those of {@link #allowCommands} and {@link #setStopOnDeath}.
     * Loading it again reloads it, and a file with errors keeps its last good version.
     *
     * @return the errors and warnings, each with its file, place and cause
     */
    public List<String> loadFolder(Path folder) {
        return folderBindings.load(folder, this::allowCommands);
    }

    /**
     * Spawns a creature, with no AI, that has the type, tag and name of the binding with this id, and binds it at once.
     *
     * @throws IllegalArgumentException if no binding has the id, or it is not one that can be spawned
     */
    public EntityCreature spawn(String bindingId, Instance instance, Pos position) {
        return folderBindings.spawn(bindingId, instance, position);
    }

    /**
     * Gives a block the binding with this id, and notes that in its chunk's tag {@code cueline:bindings}.
     *
     * @throws IllegalArgumentException if the chunk is not loaded, or the binding is not for that type of block
     */
    public void bindBlock(Instance instance, Point block, String bindingId) {
        service.bindings().mark(new BlockObject(new InstanceGrid(instance), block.asBlockVec()), bindingId);
    }

    /** Undoes {@link #bindBlock}, in a chunk that is loaded. Returns false if there was nothing to undo. */
    public boolean unbindBlock(Instance instance, Point block) {
        return service.bindings().unmark(new BlockObject(new InstanceGrid(instance), block.asBlockVec()));
    }

    /** Reads a file, folder or pack on the calling thread. Loading a path again reloads it. */
    public Report load(Path path) {
        service.problems().forget();
        return service.load(service.owner(), path);
    }

    /** Adds an animation that is written in code. */
    public Registration register(Definition definition) {
        return service.owner().register(definition);
    }

    /** Hears the events of every entity, on its tick thread. Those of a removed one come on the scheduler's thread. */
    public Subscription addListener(Listener listener) {
        return service.owner().addListener(listener);
    }

    /** Names the server's commands that animations may run as the console. At first there are none. */
    public void allowCommands(Set<String> names) {
        // Minestom has no commands of the game's, and so no namespace for them.
        Set<String> bareNames = names.stream().map(MinecraftIds::bareId).collect(Collectors.toSet());
        service.commands().allow(bareNames, "those given to allowCommands");
    }

    /**
     * Names the aiming actions that animations may use, as {@code allowed-actions} does: {@code summon} for any type, or
     * {@code summon zombie} for one. At first there is only {@code face}.
     */
    public void allowActions(Set<String> entries) {
        service.actions().allow(entries);
    }

    /** Sets whether a death preempts the entity's commanded playbacks below the terminal priority. At first it does not. */
    public void setStopOnDeath(boolean isWanted) {
        service.entities().setStopsOnDeath(isWanted);
    }

    /** Plays a definition's id, {@code model/clip}, or a clip of the entity's own model. */
    public PlayResult play(Entity entity, String animation) {
        return play(entity, animation, PlayOptions.DEFAULT);
    }

    /** Like {@link #play(Entity, String)}, with overrides. */
    public PlayResult play(Entity entity, String animation, PlayOptions options) {
        return service.entities()
                .edit(objectOf(entity), tracked -> tracked.play(service.plainContext(), animation, options));
    }

    /** Has an animation wait for what is playing and waiting on channel {@code main}. On a free channel it plays. */
    public Playback queue(Entity entity, String animation) {
        return queue(entity, animation, PlayOptions.DEFAULT);
    }

    /** Like {@link #queue(Entity, String)}, with overrides. */
    public Playback queue(Entity entity, String animation, PlayOptions options) {
        return service.entities()
                .edit(objectOf(entity), tracked -> tracked.queue(service.plainContext(), animation, options, _ -> {}));
    }

    /** Cancels all that {@link #play} and {@link #queue} have started on an entity. Returns how many playbacks that was. */
    public int stopAll(Entity entity) {
        return read(entity, tracked -> service.owner().stopAll(tracked.actor()), 0);
    }

    /** Everything that an entity is playing: its commanded playbacks, then its controller's clips. */
    public List<Playing> playing(Entity entity) {
        return read(entity, tracked -> tracked.actor().playing(), List.of());
    }

    /**
     * Gives an entity a controller in place of any other.
     *
     * @param controller a preset, a player controller, a graph, or the id of a Bedrock entity or controller
     * @param model null to keep the one that the entity has
     * @return warnings of clips that the model lacks
     */
    public Report attach(Entity entity, String controller, @Nullable String model) {
        return service.entities().edit(objectOf(entity), tracked -> tracked.attach(service.owner(), controller, model));
    }

    /** Sets the model whose clips and bones an entity has. Returns warnings of clips that the model lacks. */
    public Report setModel(Entity entity, String model) {
        return service.entities().edit(objectOf(entity), tracked -> tracked.setModel(service.owner(), model));
    }

    /** The pose of all that an entity plays. It follows the entity, and may be kept. */
    public EntityPose poseOf(Entity entity) {
        return new EntityPose(() -> service.poses().of(objectOf(entity)));
    }

    /** The pose as a keyframe's playback sees it: with its own last frame, even if another has taken over in that step. */
    public EntityPose poseOf(KeyframeEvent event) {
        PoseView view = service.poses().of(event);
        return new EntityPose(() -> view);
    }

    /** Like {@link #poseOf(KeyframeEvent)}, for the clip of an effect. */
    public EntityPose poseOf(EffectEvent event) {
        PoseView view = service.poses().of(event);
        return new EntityPose(() -> view);
    }

    /** Takes the controller away and cancels its clips. Returns false if there was none. */
    public boolean detach(Entity entity) {
        return read(entity, _ -> service.entities().edit(objectOf(entity), TrackedEntity::detach), false);
    }

    /** Has a layer of the entity's controller enter a state. */
    public void setState(Entity entity, String layer, String state, StateOptions options) {
        service.entities().change(objectOf(entity), tracked -> tracked.actor().setState(layer, state, options));
    }

    /** Sets a Molang variable, named without its {@code v.}. */
    public void setVariable(Entity entity, String name, Value value) {
        service.entities().change(objectOf(entity), tracked -> tracked.setVariable(name, value));
    }

    /** Answers a Molang query. The fact is not sensed again until it is set to {@link Value#UNSET}. */
    public void setFact(Entity entity, Fact fact, Value value) {
        service.entities().change(objectOf(entity), tracked -> tracked.setFact(service.owner(), fact, value));
    }

    /**
     * Has an entity sensed only every {@code periodTicks} while no player is within {@code distanceBlocks}. Keyframes,
     * hits, swings and deaths stay exact. A period of 1 senses it in every tick again.
     *
     * @throws IllegalArgumentException for a negative distance, or a period outside 1 to 1,200
     */
    public void setLevelOfDetail(Entity entity, double distanceBlocks, int periodTicks) {
        LevelOfDetail level = new LevelOfDetail(distanceBlocks, periodTicks);
        service.entities().change(objectOf(entity), tracked -> tracked.setLevelOfDetail(level));
    }

    /** An entity's controller, model, variables and playbacks, as bytes for {@link #restore}. It changes nothing. */
    public byte[] save(Entity entity) {
        return service.entities()
                .edit(objectOf(entity), tracked -> tracked.actor().save());
    }

    /**
     * Has an entity go on from where {@link #save} found this one or another. Load the files first.
     *
     * @return warnings of what the files no longer have, which is left out
     * @throws CuelineException for damaged or newer bytes, which change nothing
     */
    public Report restore(Entity entity, byte[] bytes) {
        return service.entities().edit(objectOf(entity), tracked -> tracked.restore(service.owner(), bytes));
    }

    /**
     * Sets whether an entity's animation is kept current in its tag {@code cueline:state}, and outlasts a reload of its
     * files. An entity that enters an instance with that tag goes on from there, and is persistent too. False takes the
     * tag away.
     */
    public void setPersistent(Entity entity, boolean isWanted) {
        service.persistence().set(objectOf(entity), isWanted);
    }

    /** The time spent so far on sensing, stepping, listeners and actions, summed over all threads. */
    public long busyNanos() {
        return service.entities().busyNanos();
    }

    /**
     * Saves persistent entities, stops every playback, calling the listeners on this thread, lifts every limit, and
     * frees the engine.
     */
    @Override
    public void close() {
        timer.cancel();
        hooks.close();
        MinecraftServer.getGlobalEventHandler().removeChild(events);
        service.close();
        // The service has lifted only the limits of this thread's entities.
        for (Instance instance : MinecraftServer.getInstanceManager().getInstances()) {
            instance.getEntities().forEach(entity -> new EntityObject(entity).liftLimits());
        }
    }

    private static EntityObject objectOf(Entity entity) {
        if (entity.isRemoved()) {
            throw new ObjectGoneException();
        }
        return new EntityObject(entity);
    }

    /** Makes no tracked entity for an entity that has none. */
    private <T> T read(Entity entity, Function<TrackedEntity, T> call, T absent) {
        TrackedEntity tracked = service.entities().find(entity);
        try {
            return tracked == null || entity.isRemoved() ? absent : call.apply(tracked);
        } catch (CuelineException failure) {
            // The entity's tick thread has just let go of its actor.
            if (failure.code() == CuelineException.Code.ACTOR_REMOVED) {
                return absent;
            }
            throw failure;
        }
    }
}
