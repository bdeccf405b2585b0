package dev.cueline.plugin.bridges;

import java.lang.reflect.Method;
import java.util.Collection;
import java.util.List;
import java.util.Locale;
import java.util.UUID;
import java.util.function.Consumer;
import org.bukkit.entity.Entity;
import org.bukkit.plugin.Plugin;
import org.jspecify.annotations.Nullable;

/** Finds, adds and removes the BetterModel trackers of an entity, and has {@link BetterModelAnimator} drive them. */
final class BetterModelBridge implements Bridge {
    static final String API = "kr.toxicity.model.api.";

    private final BetterModelAnimator animator;
    private final @Nullable BetterModelPlatform platform;
    private final Method modelOrNull;
    private final Method getOrCreate;
    private final Method registryOfId;
    /** Unlike {@link #registryOfId}, it first restores the models that were saved with the entity. */
    private final Method registryOfEntity;

    private final Method trackers;
    private final Method tracker;
    private final Method remove;

    /** {@code onFirstViewer} is called on any thread, once a model that nobody saw has begun to move. */
    BetterModelBridge(ClassLoader loader, Plugin cueline, Consumer<Entity> onFirstViewer)
            throws ReflectiveOperationException {
        Class<?> api = loader.loadClass(API + "BetterModel");
        animator = new BetterModelAnimator(loader);
        platform = BetterModelPlatform.isIn(loader) ? new BetterModelPlatform(loader) : null;
        Class<?> entity = platform == null ? Entity.class : platform.entityType();
        modelOrNull = api.getMethod("modelOrNull", String.class);
        getOrCreate = modelOrNull.getReturnType().getMethod("getOrCreate", entity);
        registryOfId = api.getMethod("registryOrNull", UUID.class);
        registryOfEntity = api.getMethod("registryOrNull", entity);
        trackers = registryOfId.getReturnType().getMethod("trackers");
        tracker = registryOfId.getReturnType().getMethod("tracker", String.class);
        remove = registryOfId.getReturnType().getMethod("remove", String.class);
        if (platform != null) {
            platform.watchViewers(cueline, onFirstViewer);
        }
    }

    @Override
    public boolean knows(String model) throws ReflectiveOperationException {
        return modelOrNull.invoke(null, idOf(model)) != null;
    }

    @Override
    public boolean hasAnyModel(UUID entity) throws ReflectiveOperationException {
        return !trackersOf(entity).isEmpty();
    }

    @Override
    public boolean hasModel(Entity entity, String model) throws ReflectiveOperationException {
        return trackerOf(entity, model) != null;
    }

    @Override
    public void addModel(Entity entity, String model) throws ReflectiveOperationException {
        getOrCreate.invoke(modelOrNull.invoke(null, idOf(model)), wrap(entity));
    }

    @Override
    public void removeModel(Entity entity, String model) throws ReflectiveOperationException {
        Object found = trackerOf(entity, model);
        if (found != null && !animator.isDying(found)) {
            remove.invoke(registryOfId.invoke(null, entity.getUniqueId()), idOf(model));
        }
    }

    @Override
    public void show(UUID entity, List<Clip> playing) throws ReflectiveOperationException {
        for (Object each : trackersOf(entity)) {
            animator.show(each, playing);
        }
    }

    @Override
    public void stop(UUID entity, UUID playback, String clip, List<Clip> playing) throws ReflectiveOperationException {
        for (Object each : trackersOf(entity)) {
            animator.show(each, playing);
            animator.stop(each, playback);
        }
    }

    /** BetterModel names a model after its file, as a resource pack must spell it. */
    private static String idOf(String model) {
        return model.toLowerCase(Locale.ROOT).replaceAll("[^a-z0-9_.]", "_");
    }

    private Object wrap(Entity entity) throws ReflectiveOperationException {
        return platform == null ? entity : platform.wrap(entity);
    }

    private @Nullable Object trackerOf(Entity entity, String model) throws ReflectiveOperationException {
        Object registry = registryOfEntity.invoke(null, wrap(entity));
        return registry == null ? null : tracker.invoke(registry, idOf(model));
    }

    private Collection<?> trackersOf(UUID entity) throws ReflectiveOperationException {
        Object registry = registryOfId.invoke(null, entity);
        return registry == null ? List.of() : (Collection<?>) trackers.invoke(registry);
    }
}
