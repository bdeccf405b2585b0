package dev.cueline.plugin.bridges;

import java.util.List;
import java.util.UUID;
import org.bukkit.entity.Entity;

/** A model plugin, bound by reflection so that none is needed to build or run. Call it on the entity's owner thread. */
interface Bridge {
    /** Whether the plugin has loaded a model of this name. */
    boolean knows(String model) throws ReflectiveOperationException;

    boolean hasAnyModel(UUID entity) throws ReflectiveOperationException;

    boolean hasModel(Entity entity, String model) throws ReflectiveOperationException;

    void addModel(Entity entity, String model) throws ReflectiveOperationException;

    /** Does nothing if the entity lacks the model. */
    void removeModel(Entity entity, String model) throws ReflectiveOperationException;

    /** Has every model of the entity show all that plays, which is listed from the lowest rank to the highest. */
    void show(UUID entity, List<Clip> playing) throws ReflectiveOperationException;

    /** Ends one playback. {@code playing} lists those that go on. */
    void stop(UUID entity, UUID playback, String clip, List<Clip> playing) throws ReflectiveOperationException;
}
