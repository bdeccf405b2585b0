package org.bukkit;

import java.util.Locale;
import org.bukkit.plugin.Plugin;
import org.jspecify.annotations.Nullable;

public final class NamespacedKey {
    private final String text;

    public NamespacedKey(Plugin plugin, String key) {
        this(plugin.getName().toLowerCase(Locale.ROOT) + ":" + key);
    }

    private NamespacedKey(String text) {
        this.text = text;
    }

    public static @Nullable NamespacedKey fromString(String text) {
        if (!text.matches("([a-z0-9_.-]+:)?[a-z0-9_./-]+")) {
            return null;
        }
        return new NamespacedKey(text.contains(":") ? text : "minecraft:" + text);
    }

    @Override
    public boolean equals(Object other) {
        return other instanceof NamespacedKey key && key.text.equals(text);
    }

    @Override
    public int hashCode() {
        return text.hashCode();
    }

    @Override
    public String toString() {
        return text;
    }
}
