package dev.cueline.plugin.bridges;

import java.lang.reflect.Method;
import java.lang.reflect.Proxy;
import java.util.function.Consumer;
import org.bukkit.entity.Entity;
import org.bukkit.entity.Player;
import org.bukkit.plugin.Plugin;

/** What BetterModel has had since 2.0, when it left Bukkit's types behind: wrapped entities and an event bus. */
final class BetterModelPlatform {
    private static final String API = BetterModelBridge.API;

    private final ClassLoader loader;
    private final Class<?> spawnEvent;
    private final Method adaptEntity;
    private final Method adaptPlayer;
    private final Method getTracker;
    private final Method isScheduled;
    private final Method task;
    private final Method sourceEntity;
    private final Method platform;
    private final Method source;

    BetterModelPlatform(ClassLoader loader) throws ReflectiveOperationException {
        this.loader = loader;
        Class<?> adapter = loader.loadClass(API + "bukkit.platform.BukkitAdapter");
        adaptEntity = adapter.getMethod("adapt", Entity.class);
        adaptPlayer = adapter.getMethod("adapt", Player.class);
        spawnEvent = loader.loadClass(API + "event.ModelSpawnAtPlayerEvent");
        getTracker = spawnEvent.getMethod("getTracker");
        isScheduled = getTracker.getReturnType().getMethod("isScheduled");
        task = getTracker.getReturnType().getMethod("task", Runnable.class);
        sourceEntity = loader.loadClass(API + "tracker.EntityTracker").getMethod("sourceEntity");
        platform = sourceEntity.getReturnType().getMethod("platform");
        source = loader.loadClass(API + "bukkit.platform.BukkitEntity").getMethod("source");
    }

    static boolean isIn(ClassLoader loader) {
        return loader.getResource(API.replace('.', '/') + "platform/PlatformEntity.class") != null;
    }

    Class<?> entityType() {
        return adaptEntity.getReturnType();
    }

    Object wrap(Entity entity) throws ReflectiveOperationException {
        return (entity instanceof Player ? adaptPlayer : adaptEntity).invoke(null, entity);
    }

    /** The subscription holds while Cueline is enabled. */
    void watchViewers(Plugin cueline, Consumer<Entity> onFirstViewer) throws ReflectiveOperationException {
        Class<?> application = loader.loadClass(API + "event.ModelEventApplication");
        Object whileEnabled = Proxy.newProxyInstance(
                application.getClassLoader(),
                new Class<?>[] {application},
                (proxy, method, arguments) -> switch (method.getName()) {
                    case "equals" -> proxy == arguments[0];
                    case "hashCode" -> System.identityHashCode(proxy);
                    case "toString" -> cueline.getName();
                    default -> cueline.isEnabled();
                });
        Consumer<Object> listener = event -> onSpawn(event, onFirstViewer);
        Method eventBus = loader.loadClass(API + "BetterModel").getMethod("eventBus");
        eventBus.getReturnType()
                .getMethod("subscribe", application, Class.class, Consumer.class)
                .invoke(eventBus.invoke(null), whileEnabled, spawnEvent, listener);
    }

    private void onSpawn(Object event, Consumer<Entity> onFirstViewer) {
        try {
            Object tracker = getTracker.invoke(event);
            if (sourceEntity.getDeclaringClass().isInstance(tracker) && !(boolean) isScheduled.invoke(tracker)) {
                Entity entity = (Entity) source.invoke(platform.invoke(sourceEntity.invoke(tracker)));
                // The event comes before the tracker starts its built-in animations, and its own tasks run after.
                task.invoke(tracker, (Runnable) () -> onFirstViewer.accept(entity));
            }
        } catch (ReflectiveOperationException failure) {
            throw new IllegalStateException("Cueline could not read BetterModel's event", failure);
        }
    }
}
