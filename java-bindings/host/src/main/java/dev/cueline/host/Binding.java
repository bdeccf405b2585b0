package dev.cueline.host;

import org.jspecify.annotations.Nullable;

/** Gives a controller, a model or both to the entities that match all of its type, tag and name. Null is any, or none. */
public record Binding(
        @Nullable String type,
        @Nullable String tag,
        @Nullable String name,
        @Nullable String controller,
        @Nullable String model) {
    boolean matches(Body body) {
        return (type == null || type.equals(body.type()))
                && (tag == null || body.hasTag(tag))
                && (name == null || name.equals(body.name()));
    }
}
