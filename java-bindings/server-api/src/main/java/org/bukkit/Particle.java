package org.bukkit;

import java.util.Locale;
import java.util.Objects;

public enum Particle implements Keyed {
    CLOUD,
    DUST,
    EXPLOSION,
    FLAME;

    public Class<?> getDataType() {
        return this == DUST ? Object.class : Void.class;
    }

    @Override
    public NamespacedKey getKey() {
        return Objects.requireNonNull(NamespacedKey.fromString(name().toLowerCase(Locale.ROOT)));
    }
}
