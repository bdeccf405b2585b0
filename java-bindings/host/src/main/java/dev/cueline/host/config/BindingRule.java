package dev.cueline.host.config;

import dev.cueline.host.world.WorldObject;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/**
 * Gives a controller, a model or both to the entities that match all of its type, tag and name. Null is any, or none.
 *
 * @param persists whether their animation is stored with them
 */
public record BindingRule(
        @Nullable String type,
        @Nullable String tag,
        @Nullable String name,
        @Nullable String controller,
        @Nullable String model,
        @Nullable LevelOfDetail levelOfDetail,
        boolean persists) {
    /** Whether moving from this rule to another leaves an entity's controller and model alone. */
    public boolean givesTheSameAs(BindingRule other) {
        return Objects.equals(controller, other.controller) && Objects.equals(model, other.model);
    }

    public boolean matches(WorldObject object) {
        return (type == null || type.equals(object.type()))
                && (tag == null || object.hasTag(tag))
                && (name == null || name.equals(object.name()));
    }
}
