package dev.cueline.minestom;

import dev.cueline.Actor;
import dev.cueline.CuelineException;
import dev.cueline.Definition;
import dev.cueline.Fact;
import dev.cueline.Listener;
import dev.cueline.PlayOptions;
import dev.cueline.PlayResult;
import dev.cueline.Playing;
import dev.cueline.Registration;
import dev.cueline.Report;
import dev.cueline.StateOptions;
import dev.cueline.Subscription;
import dev.cueline.Value;
import dev.cueline.host.BodyGoneException;
import dev.cueline.host.Context;
import dev.cueline.host.Director;
import dev.cueline.host.Performer;
import java.nio.file.Path;
import java.util.List;
import java.util.Set;
import java.util.function.Function;
import java.util.logging.Logger;
import net.minestom.server.MinecraftServer;
import net.minestom.server.entity.Entity;
import net.minestom.server.event.Event;
import net.minestom.server.event.EventNode;
import net.minestom.server.instance.Instance;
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
    private final TickClock clock = new TickClock();
    private final Director director = new Director(clock, Logger.getLogger("dev.cueline"));
    private final EventNode<Event> events = ServerEvents.nodeFor(director, clock);
    private final Task timer;

    private MinestomHost() {
        allowCommands(Set.of());
        MinecraftServer.getGlobalEventHandler().addChild(events);
        timer = MinecraftServer.getSchedulerManager()
                .buildTask(this::beginTick)
                .repeat(TaskSchedule.nextTick())
                .schedule();
    }

    /** Minestom would cancel a task that throws. */
    private void beginTick() {
        try {
            clock.beginTick(director);
        } catch (RuntimeException failure) {
            director.problems().failed("A tick", failure);
        }
    }

    /** Call it after {@code MinecraftServer.init()}. */
    public static MinestomHost start() {
        return new MinestomHost();
    }

    /** The entity that an event is about, even once it has been removed. */
    public static Entity entityOf(Actor actor) {
        return ((EntityBody) Performer.of(actor).subject()).entity;
    }

    /** Reads a file, folder or pack on the calling thread. Loading a path again reloads it. */
    public Report load(Path path) {
        director.problems().forget();
        return director.load(director.owner(), path);
    }

    /** Adds an animation that is written in code. */
    public Registration register(Definition definition) {
        return director.owner().register(definition);
    }

    /** Hears the events of every entity, on its tick thread. Those of a removed one come on the scheduler's thread. */
    public Subscription addListener(Listener listener) {
        return director.owner().addListener(listener);
    }

    /** Names the server's commands that animations may run as the console. At first there are none. */
    public void allowCommands(Set<String> names) {
        director.commands().allow(names, "those given to allowCommands");
    }

    /** Plays a definition's id, {@code model/clip}, or a clip of the entity's own model. */
    public PlayResult play(Entity entity, String animation) {
        return play(entity, animation, PlayOptions.DEFAULT);
    }

    /** Like {@link #play(Entity, String)}, with overrides. */
    public PlayResult play(Entity entity, String animation, PlayOptions options) {
        return director.edit(
                bodyOf(entity), performer -> performer.play(Context.of(director.owner()), animation, options));
    }

    /** Cancels all that {@link #play} has started on an entity. Returns how many playbacks that was. */
    public int stopAll(Entity entity) {
        return read(entity, performer -> director.owner().stopAll(performer.actor()), 0);
    }

    /** Everything that an entity is playing: its commanded playbacks, then its controller's clips. */
    public List<Playing> playing(Entity entity) {
        return read(entity, performer -> performer.actor().playing(), List.of());
    }

    /**
     * Gives an entity a controller in place of any other.
     *
     * @param controller a preset, a player controller, a graph, or the id of a Bedrock entity or controller
     * @param model null to keep the one that the entity has
     * @return warnings of clips that the model lacks
     */
    public Report attach(Entity entity, String controller, @Nullable String model) {
        return director.edit(bodyOf(entity), performer -> performer.attach(director.owner(), controller, model));
    }

    /** Takes the controller away and cancels its clips. Returns false if there was none. */
    public boolean detach(Entity entity) {
        return read(entity, _ -> director.edit(bodyOf(entity), Performer::detach), false);
    }

    /** Has a layer of the entity's controller enter a state. */
    public void setState(Entity entity, String layer, String state, StateOptions options) {
        director.change(bodyOf(entity), performer -> performer.actor().setState(layer, state, options));
    }

    /** Sets a Molang variable, named without its {@code v.}. */
    public void setVariable(Entity entity, String name, Value value) {
        director.change(bodyOf(entity), performer -> performer.setVariable(name, value));
    }

    /** Answers a Molang query. The fact is not sensed again until it is set to {@link Value#UNSET}. */
    public void setFact(Entity entity, Fact fact, Value value) {
        director.change(bodyOf(entity), performer -> performer.setFact(director.owner(), fact, value));
    }

    /** The time spent so far on sensing, stepping, listeners and actions, summed over all threads. */
    public long busyNanos() {
        return clock.busyNanos();
    }

    /** Stops every playback, calling the listeners on this thread, lifts every limit, and frees the engine. */
    @Override
    public void close() {
        timer.cancel();
        MinecraftServer.getGlobalEventHandler().removeChild(events);
        director.close();
        // The director has lifted only the limits of this thread's entities.
        for (Instance instance : MinecraftServer.getInstanceManager().getInstances()) {
            instance.getEntities().forEach(entity -> new EntityBody(entity).liftLimits());
        }
    }

    private static EntityBody bodyOf(Entity entity) {
        if (entity.isRemoved()) {
            throw new BodyGoneException();
        }
        return new EntityBody(entity);
    }

    /** Makes no performer for an entity that has none. */
    private <T> T read(Entity entity, Function<Performer, T> call, T absent) {
        Performer performer = director.find(entity.getUuid());
        try {
            return performer == null || entity.isRemoved() ? absent : call.apply(performer);
        } catch (CuelineException failure) {
            // Its tick thread has just let go of it.
            if (failure.code() == CuelineException.Code.ACTOR_REMOVED) {
                return absent;
            }
            throw failure;
        }
    }
}
