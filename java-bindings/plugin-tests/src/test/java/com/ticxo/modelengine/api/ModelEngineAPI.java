package com.ticxo.modelengine.api;

import com.ticxo.modelengine.api.model.ActiveModel;
import java.util.List;
import java.util.Map;
import java.util.UUID;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.CopyOnWriteArrayList;
import org.bukkit.entity.Entity;

/** A stand-in that records its calls, and has one blueprint: {@code example_golem}. */
public final class ModelEngineAPI {
    public static final List<String> CALLS = new CopyOnWriteArrayList<>();

    private static final Map<UUID, ModeledEntity> ENTITIES = new ConcurrentHashMap<>();

    public record ModeledEntity(Map<String, ActiveModel> getModels) {
        public void addModel(ActiveModel model, boolean overridesHitbox) {
            CALLS.add("add " + model.name());
            getModels.put(model.name(), model);
        }

        public void removeModel(String name) {
            CALLS.add("remove " + name);
            getModels.remove(name);
        }

        public void setBaseEntityVisible(boolean isVisible) {
            CALLS.add("visible " + isVisible);
        }
    }

    private ModelEngineAPI() {}

    public static void reset() {
        CALLS.clear();
        ENTITIES.clear();
    }

    public static Object getBlueprint(String name) {
        return name.equals("example_golem") ? name : null;
    }

    public static ActiveModel createActiveModel(String name) {
        return new ActiveModel(name);
    }

    public static ModeledEntity getModeledEntity(UUID entity) {
        return ENTITIES.get(entity);
    }

    public static ModeledEntity getOrCreateModeledEntity(Entity entity) {
        return ENTITIES.computeIfAbsent(entity.getUniqueId(), id -> new ModeledEntity(new ConcurrentHashMap<>()));
    }
}
