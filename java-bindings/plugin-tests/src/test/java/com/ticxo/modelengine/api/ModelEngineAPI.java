package com.ticxo.modelengine.api;

import com.ticxo.modelengine.api.model.ActiveModel;
import java.util.List;
import java.util.Map;
import java.util.UUID;
import java.util.concurrent.CopyOnWriteArrayList;

/** A stand-in in which every entity has one model. */
public final class ModelEngineAPI {
    public static final List<String> CALLS = new CopyOnWriteArrayList<>();

    public record ModeledEntity(Map<String, ActiveModel> getModels) {}

    private ModelEngineAPI() {}

    public static ModeledEntity getModeledEntity(UUID entity) {
        return new ModeledEntity(Map.of("model", new ActiveModel()));
    }
}
