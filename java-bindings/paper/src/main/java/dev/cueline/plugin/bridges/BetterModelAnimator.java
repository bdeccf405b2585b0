package dev.cueline.plugin.bridges;

import java.lang.reflect.Method;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.UUID;
import org.jspecify.annotations.Nullable;

/**
 * Shows clips on one of BetterModel's trackers, which is one model on one entity.
 *
 * <p>A tracker keeps its animations by name, shows the newest, and restarts one that was covered. So each playback is
 * a copy of the model's animation under a name of its own, which leaves BetterModel's idle, walk and death alone, and
 * every change sends all of them again, in the order of their rank and from where they stand.
 */
final class BetterModelAnimator {
    private static final double TICKS_PER_SECOND = 20;
    /** BetterModel plays these over everything else when the entity is hit or jumps. */
    private static final List<String> REACTIONS = List.of("damage", "jump");

    private final Method renderer;
    private final Method forRemoval;
    private final Method animate;
    private final Method stopAnimation;
    private final Method animations;
    private final Method boneAnimators;
    private final Method emptyAnimator;
    private final Method script;
    private final Method time;
    private final Method builder;
    private final Method start;
    private final Method speed;
    private final Method type;
    private final Method build;
    private final Object once;
    private final Object loop;
    private final Object hold;

    BetterModelAnimator(ClassLoader loader) throws ReflectiveOperationException {
        Class<?> tracker = loader.loadClass(BetterModelBridge.API + "tracker.Tracker");
        Class<?> animation = loader.loadClass(BetterModelBridge.API + "data.blueprint.BlueprintAnimation");
        Class<?> modifier = loader.loadClass(BetterModelBridge.API + "animation.AnimationModifier");
        Class<?> loopType = loader.loadClass(BetterModelBridge.API + "animation.AnimationIterator$Type");
        renderer = tracker.getMethod("renderer");
        forRemoval = tracker.getMethod("forRemoval");
        animate = tracker.getMethod("animate", animation, modifier);
        stopAnimation = tracker.getMethod("stopAnimation", String.class);
        animations = renderer.getReturnType().getMethod("animations");
        boneAnimators = animation.getMethod("animator");
        emptyAnimator = animation.getMethod("emptyAnimator");
        script = animation.getMethod("script");
        time = loader.loadClass(BetterModelBridge.API + "animation.Timed").getMethod("time");
        builder = modifier.getMethod("builder");
        start = builder.getReturnType().getMethod("start", int.class);
        speed = builder.getReturnType().getMethod("speed", float.class);
        type = builder.getReturnType().getMethod("type", loopType);
        build = builder.getReturnType().getMethod("build");
        once = loopType.getField("PLAY_ONCE").get(null);
        loop = loopType.getField("LOOP").get(null);
        hold = loopType.getField("HOLD_ON_LAST").get(null);
    }

    /** Whether BetterModel plays its own death, whose end removes the model. Covering that would leave a ghost. */
    boolean isDying(Object tracker) throws ReflectiveOperationException {
        return (boolean) forRemoval.invoke(tracker);
    }

    void show(Object tracker, List<Clip> playing) throws ReflectiveOperationException {
        Map<?, ?> byName = (Map<?, ?>) animations.invoke(renderer.invoke(tracker));
        List<Clip> shown =
                playing.stream().filter(clip -> byName.containsKey(clip.name())).toList();
        if (shown.isEmpty() || isDying(tracker)) {
            return;
        }
        for (String reaction : REACTIONS) {
            stopAnimation.invoke(tracker, reaction);
        }
        for (int index = 0; index < shown.size(); index++) {
            Clip clip = shown.get(index);
            Object animation = byName.get(clip.name());
            if (animation != null) {
                // A tracker runs the scripts of its newest animation only. Sending them again could run one twice.
                boolean isDue =
                        clip.status() == Clip.Status.NEW || (clip.status() == Clip.Status.UNCOVERED && clip.loops());
                if (isDue && index == shown.size() - 1 && clip.speed() > 0) {
                    sendScripts(tracker, animation, clip);
                }
                sendPoses(tracker, animation, clip);
            }
        }
    }

    void stop(Object tracker, UUID playback) throws ReflectiveOperationException {
        stopAnimation.invoke(tracker, nameOf(playback));
    }

    /** Scripts go by themselves, because a blend must not skip them. The poses then replace those sent here. */
    private void sendScripts(Object tracker, Object animation, Clip clip) throws ReflectiveOperationException {
        Object scripts = script.invoke(animation);
        if (scripts != null) {
            Seek seek = Seek.into(frameTicksOf(scripts), clip, 0);
            Object copy =
                    Records.with(animation, Map.of("name", nameOf(clip.playback()), "script", reorder(scripts, seek)));
            animate.invoke(tracker, copy, modifier(seek, clip.loops() ? loop : once));
        }
    }

    private void sendPoses(Object tracker, Object animation, Clip clip) throws ReflectiveOperationException {
        // Every bone of an animation has its frames at the same times.
        Object restingBone = emptyAnimator.invoke(animation);
        Seek seek = Seek.into(frameTicksOf(restingBone), clip, clip.blendTicks());
        Map<Object, Object> bones = new HashMap<>();
        for (Map.Entry<?, ?> bone : ((Map<?, ?>) boneAnimators.invoke(animation)).entrySet()) {
            bones.put(bone.getKey(), reorder(bone.getValue(), seek));
        }
        Map<String, @Nullable Object> changes = new HashMap<>();
        changes.put("name", nameOf(clip.playback()));
        changes.put("animator", bones);
        changes.put("emptyAnimator", reorder(restingBone, seek));
        changes.put("script", null);
        // Only Cueline knows when a clip ends, so its last frame holds until then.
        animate.invoke(tracker, Records.with(animation, changes), modifier(seek, clip.loops() ? loop : hold));
    }

    private static String nameOf(UUID playback) {
        return "cueline:" + playback;
    }

    private static Object reorder(Object frames, Seek seek) throws ReflectiveOperationException {
        return Records.withElements(frames, seek.reorder(Records.elementsOf(frames)));
    }

    /** Each frame holds the seconds since the one before it. */
    private double[] frameTicksOf(Object holder) throws ReflectiveOperationException {
        List<?> frames = Records.elementsOf(holder);
        double[] frameTicks = new double[frames.size()];
        double ticks = 0;
        for (int index = 0; index < frameTicks.length; index++) {
            ticks += (float) time.invoke(frames.get(index)) * TICKS_PER_SECOND;
            frameTicks[index] = ticks;
        }
        return frameTicks;
    }

    private Object modifier(Seek seek, Object loopType) throws ReflectiveOperationException {
        Object modifier = builder.invoke(null);
        modifier = start.invoke(modifier, seek.leadTicks());
        modifier = speed.invoke(
                modifier, seek.clip().speed() > 0 ? (float) seek.clip().speed() : 1f);
        modifier = type.invoke(modifier, loopType);
        return build.invoke(modifier);
    }
}
