package dev.cueline.plugin.bridges;

import java.lang.reflect.Method;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.UUID;
import org.bukkit.entity.Entity;

/**
 * Plays clips by name on every ModelEngine 4 model of an entity, in the loop mode that the model gives them. It is
 * unverified: each signature comes from public code.
 */
final class ModelEngineBridge implements Bridge {
    private static final String API = "com.ticxo.modelengine.api.";
    private static final double TICKS_PER_SECOND = 20;
    /** The two plugins step at different moments, so they may be a tick apart. */
    private static final double TOLERANCE_SECONDS = 1.5 / TICKS_PER_SECOND;

    private final Method getBlueprint;
    private final Method createActiveModel;
    private final Method getModeledEntity;
    private final Method getOrCreateModeledEntity;
    private final Method getModels;
    private final Method addModel;
    private final Method removeModel;
    private final Method setBaseEntityVisible;
    private final Method destroy;
    private final Method getAnimationHandler;
    private final Method playAnimation;
    private final Method stopAnimation;
    private final Method getAnimation;
    private final Method setSpeed;
    private final Method save;
    private final Method load;

    ModelEngineBridge(ClassLoader loader) throws ReflectiveOperationException {
        Class<?> api = loader.loadClass(API + "ModelEngineAPI");
        Class<?> model = loader.loadClass(API + "model.ActiveModel");
        getBlueprint = api.getMethod("getBlueprint", String.class);
        createActiveModel = api.getMethod("createActiveModel", String.class);
        getModeledEntity = api.getMethod("getModeledEntity", UUID.class);
        getOrCreateModeledEntity = api.getMethod("getOrCreateModeledEntity", Entity.class);
        Class<?> modeled = getModeledEntity.getReturnType();
        getModels = modeled.getMethod("getModels");
        addModel = modeled.getMethod("addModel", model, boolean.class);
        removeModel = modeled.getMethod("removeModel", String.class);
        setBaseEntityVisible = modeled.getMethod("setBaseEntityVisible", boolean.class);
        destroy = model.getMethod("destroy");
        getAnimationHandler = model.getMethod("getAnimationHandler");
        Class<?> handler = getAnimationHandler.getReturnType();
        playAnimation = handler.getMethod(
                "playAnimation", String.class, double.class, double.class, double.class, boolean.class);
        stopAnimation = handler.getMethod("stopAnimation", String.class);
        getAnimation = handler.getMethod("getAnimation", String.class);
        setSpeed = getAnimation.getReturnType().getMethod("setSpeed", double.class);
        save = getAnimation.getReturnType().getMethod("save");
        load = getAnimation.getReturnType().getMethod("load", loader.loadClass(API + "utils.data.io.SavedData"));
    }

    @Override
    public boolean knows(String model) throws ReflectiveOperationException {
        return getBlueprint.invoke(null, idOf(model)) != null;
    }

    @Override
    public boolean hasAnyModel(UUID entity) throws ReflectiveOperationException {
        return !modelsOf(entity).isEmpty();
    }

    @Override
    public boolean hasModel(Entity entity, String model) throws ReflectiveOperationException {
        return modelsOf(entity.getUniqueId()).containsKey(idOf(model));
    }

    @Override
    public void addModel(Entity entity, String model) throws ReflectiveOperationException {
        Object modeled = getOrCreateModeledEntity.invoke(null, entity);
        boolean takesTheModelsHitbox = true;
        addModel.invoke(modeled, createActiveModel.invoke(null, idOf(model)), takesTheModelsHitbox);
        setBaseEntityVisible.invoke(modeled, false);
    }

    @Override
    public void removeModel(Entity entity, String model) throws ReflectiveOperationException {
        Object found = modelsOf(entity.getUniqueId()).get(idOf(model));
        if (found != null) {
            Object modeled = getModeledEntity.invoke(null, entity.getUniqueId());
            removeModel.invoke(modeled, idOf(model));
            destroy.invoke(found);
            if (!hasAnyModel(entity.getUniqueId())) {
                setBaseEntityVisible.invoke(modeled, true);
            }
        }
    }

    @Override
    public void show(UUID entity, List<Clip> playing) throws ReflectiveOperationException {
        for (Object model : modelsOf(entity).values()) {
            Object handler = getAnimationHandler.invoke(model);
            for (Clip clip : playing) {
                if (clip.status() == Clip.Status.NEW) {
                    double blendSeconds = clip.blendTicks() / TICKS_PER_SECOND;
                    playAnimation.invoke(handler, clip.name(), blendSeconds, blendSeconds, clip.speed(), true);
                }
                Object running = getAnimation.invoke(handler, clip.name());
                if (running != null && clip.status() != Clip.Status.NEW) {
                    setSpeed.invoke(running, clip.speed());
                }
                if (running != null && (clip.status() == Clip.Status.NEW || clip.status() == Clip.Status.CHANGED)) {
                    seek(running, clip.positionTicks() / TICKS_PER_SECOND);
                }
            }
        }
    }

    /**
     * ModelEngine has no setter for an animation's time, but loads it from a map. Its clock starts only after the blend,
     * which a seek cuts short, so an animation that is no further off than that is left alone.
     */
    private void seek(Object animation, double seconds) throws ReflectiveOperationException {
        @SuppressWarnings("unchecked") // SavedData extends HashMap<String, Object>.
        Map<String, Object> data = ((Optional<Map<String, Object>>) save.invoke(animation)).orElse(Map.of());
        if (seconds >= 0
                && data.get("time") instanceof Double shownSeconds
                && data.get("lerp_in") instanceof Double blendSeconds
                && Math.abs(seconds - Math.max(0, shownSeconds)) > blendSeconds + TOLERANCE_SECONDS) {
            data.putAll(Map.of("time", seconds, "last_time", seconds, "phase", "PLAY"));
            load.invoke(animation, data);
        }
    }

    @Override
    public void stop(UUID entity, UUID playback, String clip, List<Clip> playing) throws ReflectiveOperationException {
        if (playing.stream().noneMatch(other -> other.name().equals(clip))) {
            for (Object model : modelsOf(entity).values()) {
                stopAnimation.invoke(getAnimationHandler.invoke(model), clip);
            }
        }
    }

    private static String idOf(String model) {
        return model.toLowerCase(Locale.ROOT);
    }

    private Map<?, ?> modelsOf(UUID entity) throws ReflectiveOperationException {
        Object modeled = getModeledEntity.invoke(null, entity);
        return modeled == null ? Map.of() : (Map<?, ?>) getModels.invoke(modeled);
    }
}
