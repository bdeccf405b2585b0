package dev.cueline.plugin.bridges;

import dev.cueline.LoopMode;
import dev.cueline.host.tracking.PlaybackInfo;
import java.lang.reflect.Method;
import java.util.Collection;
import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import java.util.UUID;

/** Plays clips on every BetterModel tracker of an entity. */
final class BetterModelBridge implements ModelBridges.Bridge {
    private static final String API = "kr.toxicity.model.api.";

    private final Method registryOrNull;
    private final Method trackers;
    private final Method animate;
    private final Method stopAnimation;
    private final Method builder;
    private final Method start;
    private final Method speed;
    private final Method type;
    private final Method build;
    private final Map<LoopMode, Object> types = new EnumMap<>(LoopMode.class);

    BetterModelBridge(ClassLoader loader) throws ReflectiveOperationException {
        Class<?> tracker = loader.loadClass(API + "tracker.Tracker");
        Class<?> modifier = loader.loadClass(API + "animation.AnimationModifier");
        Class<?> loopType = loader.loadClass(API + "animation.AnimationIterator$Type");
        registryOrNull = loader.loadClass(API + "BetterModel").getMethod("registryOrNull", UUID.class);
        trackers = registryOrNull.getReturnType().getMethod("trackers");
        animate = tracker.getMethod("animate", String.class, modifier);
        stopAnimation = tracker.getMethod("stopAnimation", String.class);
        builder = modifier.getMethod("builder");
        start = builder.getReturnType().getMethod("start", int.class);
        speed = builder.getReturnType().getMethod("speed", float.class);
        type = builder.getReturnType().getMethod("type", loopType);
        build = builder.getReturnType().getMethod("build");
        for (LoopMode mode : LoopMode.values()) {
            String name =
                    switch (mode) {
                        case ONCE -> "PLAY_ONCE";
                        case HOLD -> "HOLD_ON_LAST";
                        default -> "LOOP";
                    };
            types.put(mode, loopType.getField(name).get(null));
        }
    }

    @Override
    public void play(UUID entity, String clip, PlaybackInfo info) throws ReflectiveOperationException {
        for (Object tracker : trackersOf(entity)) {
            Object modifier = builder.invoke(null);
            modifier = start.invoke(modifier, (int) Math.round(info.blendTicks()));
            modifier = speed.invoke(modifier, (float) info.speed());
            modifier = type.invoke(modifier, types.get(info.loopMode()));
            animate.invoke(tracker, clip, build.invoke(modifier));
        }
    }

    @Override
    public void stop(UUID entity, String clip) throws ReflectiveOperationException {
        for (Object tracker : trackersOf(entity)) {
            stopAnimation.invoke(tracker, clip);
        }
    }

    private Collection<?> trackersOf(UUID entity) throws ReflectiveOperationException {
        Object registry = registryOrNull.invoke(null, entity);
        return registry == null ? List.of() : (Collection<?>) trackers.invoke(registry);
    }
}
