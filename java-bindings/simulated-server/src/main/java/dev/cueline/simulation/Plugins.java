package dev.cueline.simulation;

import com.destroystokyo.paper.event.entity.EntityRemoveFromWorldEvent;
import java.lang.reflect.Method;
import java.util.Comparator;
import java.util.List;
import java.util.Objects;
import java.util.concurrent.CopyOnWriteArrayList;
import org.bukkit.event.Cancellable;
import org.bukkit.event.Event;
import org.bukkit.event.EventHandler;
import org.bukkit.event.HandlerList;
import org.bukkit.event.Listener;
import org.bukkit.event.entity.EntityRemoveEvent;
import org.bukkit.event.server.PluginDisableEvent;
import org.bukkit.plugin.Plugin;
import org.bukkit.plugin.PluginManager;
import org.bukkit.plugin.RegisteredListener;
import org.bukkit.plugin.java.JavaPlugin;
import org.jspecify.annotations.Nullable;

/** The plugins and their event listeners. */
final class Plugins implements PluginManager {
    private record Subscriber(Plugin plugin, Listener listener, Method method, EventHandler options) {}

    private final SimulatedServer server;
    private final List<Subscriber> subscribers = new CopyOnWriteArrayList<>();
    final List<JavaPlugin> enabled = new CopyOnWriteArrayList<>();

    Plugins(SimulatedServer server) {
        this.server = server;
    }

    @Override
    public void registerEvents(Listener listener, Plugin plugin) {
        for (Method method : listener.getClass().getDeclaredMethods()) {
            EventHandler options = method.getAnnotation(EventHandler.class);
            if (options != null) {
                method.setAccessible(true);
                Subscriber subscriber = new Subscriber(plugin, listener, method, options);
                subscribers.add(subscriber);
                addToHandlerList(subscriber);
            }
        }
        subscribers.sort(Comparator.comparing(subscriber -> subscriber.options.priority()));
    }

    /** Only the events that Cueline defines have a list, which it reads to learn whether anybody listens. */
    private void addToHandlerList(Subscriber subscriber) {
        Class<?> type = subscriber.method.getParameterTypes()[0];
        if (type.getName().startsWith("dev.cueline.api.")) {
            try {
                HandlerList handlers =
                        (HandlerList) type.getMethod("getHandlerList").invoke(null);
                handlers.register(new RegisteredListener(
                        subscriber.listener,
                        (listener, event) -> deliver(event, subscriber),
                        subscriber.options.priority(),
                        subscriber.plugin,
                        subscriber.options.ignoreCancelled()));
            } catch (ReflectiveOperationException failure) {
                throw new IllegalArgumentException(type + " cannot be listened to", failure);
            }
        }
    }

    @Override
    public @Nullable Plugin getPlugin(String name) {
        return enabled.stream()
                .filter(plugin -> plugin.getName().equals(name))
                .findFirst()
                .orElse(null);
    }

    @Override
    public void callEvent(Event event) {
        if (event.isAsynchronous() == server.isPrimaryThread()) {
            throw server.fault(new IllegalStateException(event.getClass() + " was called on the wrong kind of thread"));
        }
        call(event);
    }

    void call(Event event) {
        if (server.misbehaviours.contains(Misbehaviour.HIDES_REMOVALS)
                && (event instanceof EntityRemoveEvent || event instanceof EntityRemoveFromWorldEvent)) {
            return;
        }
        for (Subscriber subscriber : subscribers) {
            boolean isIgnored =
                    subscriber.options.ignoreCancelled() && event instanceof Cancellable it && it.isCancelled();
            if (!isIgnored && subscriber.method.getParameterTypes()[0].isInstance(event)) {
                deliver(event, subscriber);
            }
        }
    }

    private void deliver(Event event, Subscriber subscriber) {
        try {
            subscriber.method.invoke(subscriber.listener, event);
        } catch (ReflectiveOperationException failure) {
            server.record(Objects.requireNonNullElse(failure.getCause(), failure));
        }
    }

    void disable(JavaPlugin plugin) {
        call(new PluginDisableEvent(plugin));
        server.contain(() -> plugin.setEnabled(false));
        subscribers.removeIf(subscriber -> subscriber.plugin.equals(plugin));
        HandlerList.unregisterAll(plugin);
        enabled.remove(plugin);
    }
}
