package dev.cueline.plugin.bridges;

import dev.cueline.host.tracking.PlaybackInfo;
import java.lang.reflect.Method;
import java.util.Collection;
import java.util.List;
import java.util.Map;
import java.util.UUID;

/** Plays clips on every ModelEngine 4 model of an entity, in the loop mode that the model gives them. */
final class ModelEngineBridge implements ModelBridges.Bridge {
    private static final String API = "com.ticxo.modelengine.api.";
    private static final double TICKS_PER_SECOND = 20;

    private final Method getModeledEntity;
    private final Method getModels;
    private final Method getAnimationHandler;
    private final Method playAnimation;
    private final Method stopAnimation;

    ModelEngineBridge(ClassLoader loader) throws ReflectiveOperationException {
        getModeledEntity = loader.loadClass(API + "ModelEngineAPI").getMethod("getModeledEntity", UUID.class);
        getModels = getModeledEntity.getReturnType().getMethod("getModels");
        getAnimationHandler = loader.loadClass(API + "model.ActiveModel").getMethod("getAnimationHandler");
        Class<?> handler = getAnimationHandler.getReturnType();
        playAnimation = handler.getMethod(
                "playAnimation", String.class, double.class, double.class, double.class, boolean.class);
        stopAnimation = handler.getMethod("stopAnimation", String.class);
    }

    @Override
    public void play(UUID entity, String clip, PlaybackInfo info) throws ReflectiveOperationException {
        double blendSeconds = info.blendTicks() / TICKS_PER_SECOND;
        for (Object model : modelsOf(entity)) {
            playAnimation.invoke(
                    getAnimationHandler.invoke(model), clip, blendSeconds, blendSeconds, info.speed(), true);
        }
    }

    @Override
    public void stop(UUID entity, String clip) throws ReflectiveOperationException {
        for (Object model : modelsOf(entity)) {
            stopAnimation.invoke(getAnimationHandler.invoke(model), clip);
        }
    }

    private Collection<?> modelsOf(UUID entity) throws ReflectiveOperationException {
        Object modeled = getModeledEntity.invoke(null, entity);
        return modeled == null ? List.of() : ((Map<?, ?>) getModels.invoke(modeled)).values();
    }
}
