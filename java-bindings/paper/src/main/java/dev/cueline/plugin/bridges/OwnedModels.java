package dev.cueline.plugin.bridges;

import java.util.List;
import org.bukkit.entity.Entity;
import org.jspecify.annotations.Nullable;

/**
 * Puts models on entities, and takes off those that it put there. A model plugin saves its models with the entity, so
 * which of them are Cueline's is saved there too, as scoreboard tags.
 */
final class OwnedModels {
    private static final String TAG_PREFIX = "cueline.model.";

    private OwnedModels() {}

    static boolean isAnyOn(Entity entity) {
        for (String tag : entity.getScoreboardTags()) {
            if (tag.startsWith(TAG_PREFIX)) {
                return true;
            }
        }
        return false;
    }

    static void removeAllBut(@Nullable String kept, Entity entity, List<Bridge> bridges)
            throws ReflectiveOperationException {
        for (String tag : List.copyOf(entity.getScoreboardTags())) {
            if (tag.startsWith(TAG_PREFIX) && !tag.equals(kept == null ? null : TAG_PREFIX + kept)) {
                for (Bridge bridge : bridges) {
                    bridge.removeModel(entity, tag.substring(TAG_PREFIX.length()));
                }
                entity.removeScoreboardTag(tag);
            }
        }
    }

    /** Returns false if the entity has the model already, is dead, or no plugin knows the model. */
    static boolean add(String model, Entity entity, List<Bridge> bridges) throws ReflectiveOperationException {
        // Only one plugin gets the model, or each would draw it and run its scripts.
        Bridge first = null;
        for (Bridge bridge : bridges) {
            if (bridge.knows(model)) {
                if (bridge.hasModel(entity, model)) {
                    return false;
                }
                first = first == null ? bridge : first;
            }
        }
        if (first == null || entity.isDead()) {
            return false;
        }
        entity.addScoreboardTag(TAG_PREFIX + model);
        first.addModel(entity, model);
        return true;
    }
}
