package dev.cueline.api.internal;

import java.util.List;
import java.util.concurrent.CopyOnWriteArrayList;
import org.bukkit.plugin.Plugin;

/** What each plugin wants run when Cueline is enabled. It is static so that it outlives a run of the plugin. */
public final class EnableCallbacks {
    /** One plugin's callback. */
    public record Callback(Plugin owner, Runnable body) {}

    private static final List<Callback> CALLBACKS = new CopyOnWriteArrayList<>();

    private EnableCallbacks() {}

    public static synchronized Callback set(Plugin owner, Runnable body) {
        remove(owner);
        Callback callback = new Callback(owner, body);
        CALLBACKS.add(callback);
        return callback;
    }

    public static void remove(Plugin owner) {
        CALLBACKS.removeIf(callback -> callback.owner.equals(owner));
    }

    /** Nobody reports a plugin that is disabled while Cueline is, so its callback is dropped here. */
    public static List<Callback> ofEnabledPlugins() {
        CALLBACKS.removeIf(callback -> !callback.owner.isEnabled());
        return List.copyOf(CALLBACKS);
    }
}
