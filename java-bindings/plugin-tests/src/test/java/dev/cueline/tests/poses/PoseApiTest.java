package dev.cueline.tests.poses;

import static org.junit.jupiter.api.Assertions.assertArrayEquals;
import static org.junit.jupiter.api.Assertions.assertEquals;

import dev.cueline.api.AnimationDefinition;
import dev.cueline.api.AnimationKeyframe;
import dev.cueline.api.AnimationListener;
import dev.cueline.api.AnimationLoopMode;
import dev.cueline.api.AnimationPlayback;
import dev.cueline.api.AnimationTarget;
import dev.cueline.api.CuelineApi;
import dev.cueline.api.CuelineResult;
import dev.cueline.api.pose.AnimationPose;
import dev.cueline.api.pose.BonePlace;
import dev.cueline.api.pose.HitShape;
import dev.cueline.api.pose.ModelSkeleton;
import dev.cueline.simulation.Mode;
import dev.cueline.simulation.SimulatedMob;
import dev.cueline.tests.support.OnEveryServer;
import java.util.List;
import java.util.concurrent.CopyOnWriteArrayList;
import org.bukkit.entity.LivingEntity;

/** What plugins can ask about a pose. */
class PoseApiTest extends SmithTest {
    @OnEveryServer
    void aLambdaSeesWhereTheHammerIsAndWhatItHits(Mode mode) throws Exception {
        startSmith(mode);
        SimulatedMob under = pig("under", 0, 2);
        pig("behind", 0, -2);
        List<BonePlace> places = new CopyOnWriteArrayList<>();
        List<List<LivingEntity>> hits = new CopyOnWriteArrayList<>();
        AnimationDefinition.builder("blow")
                .clip("smith/strike")
                .keyframe(4, "impact")
                .run(call -> {
                    places.add(valueOf(call.pose().locate("tip")));
                    hits.add(valueOf(call.pose().hits(HitShape.sphere("tip", 0.5))));
                    hits.add(valueOf(call.pose().hitsOnce(HitShape.cubes("hammer"))));
                })
                .repeatEvery(1, 5)
                .register(client);
        play(boss, "blow");
        server.tick(12);
        expectAt(places.get(0).location(), 0, 65, 2);
        assertEquals(90, places.get(0).location().getPitch(), 0.1);
        assertEquals(List.of(List.of(under), List.of(under), List.of(under), List.of()), hits);
    }

    @OnEveryServer
    void aListenerHitsOnceInEachPassOfALoop(Mode mode) throws Exception {
        startSmith(mode);
        pig("under", 0, 2);
        List<Integer> ticks = new CopyOnWriteArrayList<>();
        CuelineApi.addAnimationListener(client, new AnimationListener() {
            @Override
            public void onKeyframe(AnimationTarget target, AnimationPlayback playback, AnimationKeyframe keyframe) {
                valueOf(playback.pose().hitsOnce(HitShape.cubes("hammer"))).forEach(hit -> ticks.add(server.now()));
            }
        });
        AnimationDefinition.builder("blow")
                .clip("smith/strike")
                .loopMode(AnimationLoopMode.LOOP)
                .keyframe(4, "impact")
                .repeatEvery(1, 8)
                .register(client);
        play(boss, "blow");
        server.tick(20);
        assertEquals(List.of(4, 14), ticks);
    }

    @OnEveryServer
    void anyThreadMayReadTheSkeletonAndTheMatrices(Mode mode) throws Exception {
        startSmith(mode);
        boss.yaw = 30;
        AnimationPose pose = on(boss).pose();
        ModelSkeleton skeleton = valueOf(pose.skeleton());
        expect(
                skeleton.nodes().stream()
                        .map(it -> it.kind() + " " + it.name() + " " + it.parent())
                        .toList(),
                "bone root -1",
                "bone hammer 0",
                "locator tip 1");
        assertEquals(1, skeleton.cubes().get(0).node());
        assertArrayEquals(
                new float[] {8, 0, 0, 0, 8, 0, 0, 0, 8, -4, 24, -4},
                skeleton.cubes().get(0).matrix(),
                1e-3f);
        float[] matrices = new float[36];
        assertEquals(3, valueOf(pose.matrices(matrices)));
        assertEquals(48, matrices[34], 1e-3);
        assertEquals("animation.wrong_thread", pose.locate("tip").reasonKey());
        server.at(
                0, () -> assertEquals(30, valueOf(pose.locate("tip")).location().getYaw(), 1e-2));
    }

    @OnEveryServer
    @SuppressWarnings("NullAway") // Plugins do pass null.
    void nothingThrows(Mode mode) throws Exception {
        startSmith(mode);
        AnimationPose pose = on(boss).pose();
        AnimationPose plain = on(pig("plain", 0, 3)).pose();
        server.at(0, () -> {
            assertEquals("animation.bone_unknown", pose.locate("hamer").reasonKey());
            assertEquals("animation.bone_unknown", plain.skeleton().reasonKey());
            assertEquals(List.of(boss), valueOf(plain.hits(HitShape.cone(5, 360))));
            for (CuelineResult<?> result : List.of(
                    pose.locate(null), pose.hits(null), pose.matrices(null), pose.hits(HitShape.cone(Double.NaN, 9)))) {
                assertEquals("animation.input_invalid", result.reasonKey());
            }
        });
        server.disable(cueline);
        assertEquals("cueline.unavailable", pose.skeleton().reasonKey());
        assertEquals("cueline.unavailable", on(boss).pose().skeleton().reasonKey());
    }
}
