package dev.cueline.tests.bettermodel;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.UUID;
import java.util.function.Consumer;
import kr.toxicity.model.api.animation.AnimationIterator;
import kr.toxicity.model.api.animation.AnimationKeyframe;
import kr.toxicity.model.api.bone.BoneName;
import kr.toxicity.model.api.data.Float3;
import kr.toxicity.model.api.data.blueprint.BlueprintAnimation;
import kr.toxicity.model.api.data.blueprint.BlueprintAnimator;
import kr.toxicity.model.api.data.blueprint.BlueprintElement;
import kr.toxicity.model.api.data.renderer.ModelRenderer;
import kr.toxicity.model.api.data.renderer.RendererGroup;
import kr.toxicity.model.api.script.AnimationScript;
import kr.toxicity.model.api.script.BlueprintScript;
import kr.toxicity.model.api.script.TimeScript;
import kr.toxicity.model.api.tracker.Tracker;
import org.joml.Vector3f;

/** Models of one bone, whose height tells which clip it shows and at which tick. */
final class Models {
    /** What a model shows. Halfway through a blend it is meaningless. */
    record Pose(String clip, double tick) {}

    private record Clip(String name, int ticks) {}

    private static final int SCRIPT_TICK = 2;
    private static final float SECONDS_PER_TICK = 0.05f;
    private static final int BLOCKS_PER_CLIP = 100;
    private static final List<Clip> CLIPS = List.of(
            new Clip("idle", 40),
            new Clip("walk", 20),
            new Clip("damage", 10),
            new Clip("jump", 10),
            new Clip("death", 30),
            new Clip("slam_clip", 30),
            new Clip("hum_clip", 10));

    private Models() {}

    /** Each clip has a frame on every tick, and a script on tick 2 that gives the clip's name to {@code onScript}. */
    static ModelRenderer create(String name, Consumer<String> onScript) {
        BoneName bone = BoneName.of("body");
        Map<String, BlueprintAnimation> animations = new HashMap<>();
        for (Clip clip : CLIPS) {
            AnimationKeyframe frames = framesOf(clip);
            float seconds = clip.ticks * SECONDS_PER_TICK;
            List<TimeScript> scripts = new ArrayList<>(List.of(TimeScript.EMPTY));
            scripts.add(
                    AnimationScript.of(tracker -> onScript.accept(clip.name)).time(SCRIPT_TICK * SECONDS_PER_TICK));
            scripts.add(AnimationScript.EMPTY.time((clip.ticks - SCRIPT_TICK) * SECONDS_PER_TICK));
            animations.put(
                    clip.name,
                    new BlueprintAnimation(
                            clip.name,
                            AnimationIterator.Type.PLAY_ONCE,
                            seconds,
                            false,
                            Map.of(bone, new BlueprintAnimator(bone, frames)),
                            new BlueprintScript(clip.name, AnimationIterator.Type.PLAY_ONCE, seconds, scripts),
                            frames.toEmpty()));
        }
        BlueprintElement.Group group =
                new BlueprintElement.Group(UUID.randomUUID(), bone, Float3.ZERO, Float3.ZERO, List.of(), true);
        RendererGroup root = new RendererGroup(1, null, group, new LinkedHashMap<>(), null);
        return new ModelRenderer(name, ModelRenderer.Type.GENERAL, new LinkedHashMap<>(Map.of(bone, root)), animations);
    }

    private static AnimationKeyframe framesOf(Clip clip) {
        AnimationKeyframe.Builder frames = AnimationKeyframe.builder(clip.ticks + 1, false);
        for (int tick = 0; tick <= clip.ticks; tick++) {
            Vector3f position = new Vector3f(0, (CLIPS.indexOf(clip) + 1) * BLOCKS_PER_CLIP + tick, 0);
            frames.write(tick == 0 ? 0 : SECONDS_PER_TICK, position, new Vector3f(), new Vector3f(), false);
        }
        return frames.build();
    }

    static Pose poseOf(Tracker tracker) {
        double height = tracker.bones().iterator().next().worldPosition().y;
        int number = (int) ((height + 0.01) / BLOCKS_PER_CLIP);
        return new Pose(number == 0 ? "nothing" : CLIPS.get(number - 1).name, height - number * BLOCKS_PER_CLIP);
    }
}
