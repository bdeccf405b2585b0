package dev.cueline.host.config;

import dev.cueline.host.world.WorldObject;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/**
 * Gives a controller, a model or both to the entities that match all of its type, tag and name. Null is any, or none.
 *
 * @param persists whether their animation is stored with them
 * @param id what commands call this binding
 * @param item the item in the main hand. Like {@code type} and {@code block}, it has no {@code minecraft:}
 * @param itemModel that item's model, always with its namespace
 * @param modelData that item's custom model data
 * @param block the type of block, in a binding for blocks
 * @param within where blocks of that type are bound without a command
 * @param variables a Double or a String for each name, which has no {@code v.}
 * @param states a clip or a definition for each state
 */
public record BindingRule(
        @Nullable String type,
        @Nullable String tag,
        @Nullable String name,
        @Nullable String controller,
        @Nullable String model,
        @Nullable LevelOfDetail levelOfDetail,
        boolean persists,
        @Nullable String id,
        @Nullable String item,
        @Nullable String itemModel,
        @Nullable Double modelData,
        @Nullable String block,
        List<Area> within,
        Map<String, Object> variables,
        Map<String, String> states) {
    /** A binding of entities that sets nothing on them. */
    public BindingRule(
            @Nullable String type,
            @Nullable String tag,
            @Nullable String name,
            @Nullable String controller,
            @Nullable String model,
            @Nullable LevelOfDetail levelOfDetail,
            boolean persists) {
        this(
                type,
                tag,
                name,
                controller,
                model,
                levelOfDetail,
                persists,
                null,
                null,
                null,
                null,
                null,
                List.of(),
                Map.of(),
                Map.of());
    }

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
