package dev.cueline;

import static dev.cueline.CuelineException.Code.ACTOR_REMOVED;
import static dev.cueline.CuelineException.Code.INVALID;
import static dev.cueline.CuelineException.Code.LIMIT;
import static dev.cueline.CuelineException.Code.NOT_FOUND;
import static org.junit.jupiter.api.Assertions.assertArrayEquals;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import com.sun.management.ThreadMXBean;
import dev.cueline.Volume.Vector;
import java.lang.management.ManagementFactory;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.nio.FloatBuffer;
import java.util.Arrays;
import java.util.List;
import org.junit.jupiter.api.Test;

final class PoseTest extends EngineFixture {
    /** The arm points ahead from two blocks up, and {@code swing} turns it a quarter to its left in one step. */
    private static final String GOLEM = """
            {"meta": {"format_version": "5.0"},
             "elements": [{"uuid": "c", "name": "fist", "from": [-4, 28, -48], "to": [4, 36, -40]},
               {"uuid": "l", "name": "Tip", "type": "locator", "position": [0, 32, -48]}],
             "outliner": [{"name": "arm", "origin": [0, 32, 0], "children": ["c", "l"]}],
             "animations": [
               {"name": "swing", "length": 1, "animators": {"arm": {"keyframes": [{"time": 0}, {"time": 0.05, "y": 90}]}}},
               {"name": "lunge", "length": 1, "animators": {"arm": {"keyframes": [
                 {"channel": "position", "time": 0, "x": "1 +"}, {"channel": "position", "time": 1, "z": -320}]}}}]}
            """;

    private final Bone arm = Bone.named("arm");
    private final Bone tip = Bone.named("tip");
    private final Placement placement = new Placement();
    private final BoneLocation location = new BoneLocation();

    PoseTest() {
        load("golem.bbmodel", GOLEM);
        owner.setModel(boss, "golem");
    }

    private static FloatBuffer direct(int floats, ByteOrder order) {
        return ByteBuffer.allocateDirect(floats * Float.BYTES).order(order).asFloatBuffer();
    }

    private void assertAt(Bone bone, double... expected) {
        boss.locate(placement, bone, location);
        assertArrayEquals(expected, new double[] {location.x(), location.y(), location.z()}, 1e-4);
    }

    private static void assertNear(Vector actual, double... expected) {
        assertArrayEquals(expected, new double[] {actual.x(), actual.y(), actual.z()}, 1e-4);
    }

    @Test
    void aLocatorFollowsItsBoneAndItsActor() {
        placement.feet(100, 64, -7).yawDegrees(90).scale(2);
        assertAt(tip, 94, 68, -7);
        assertEquals(0.5, location.qy() * location.qw(), 1e-6);
        assertEquals(0, Math.hypot(location.qx(), location.qz()), 1e-6);
        owner.play(boss, "swing");
        step(2);
        assertAt(tip, 100, 68, -1);
    }

    @Test
    void theSkeletonListsItsNodesAndCubes() {
        Skeleton skeleton = boss.skeleton();
        assertEquals(
                List.of("arm BONE -1", "Tip LOCATOR 0"),
                skeleton.nodes().stream()
                        .map(node -> node.name() + " " + node.kind() + " " + node.parent())
                        .toList());
        Skeleton.Cube fist = skeleton.cubes().get(0);
        assertEquals("fist 0", fist.name() + " " + fist.node());
        assertArrayEquals(new float[] {8, 0, 0, 0, 8, 0, 0, 0, 8, -4, -4, -48}, fist.matrix(), 1e-6f);
        assertEquals(1, skeleton.indexOf(tip));
        assertEquals(-1, skeleton.indexOf(Bone.named("tail")));
        assertEquals(tip, Bone.named("TIP"));
    }

    @Test
    void aPoseFillsWhatRoomThereIs() {
        float[] whole = new float[24];
        assertEquals(2, boss.pose(whole));
        assertArrayEquals(
                new float[] {1, 0, 0, 0, 1, 0, 0, 0, 1, 0, 32, -48}, Arrays.copyOfRange(whole, 12, 24), 1e-6f);
        float[] part = new float[23];
        assertEquals(2, boss.pose(part));
        assertArrayEquals(Arrays.copyOf(Arrays.copyOf(whole, 12), 23), part);
        assertEquals(2, boss.pose(new float[0]));

        FloatBuffer buffer = direct(40, ByteOrder.nativeOrder());
        assertEquals(2, boss.pose(buffer.position(2).slice().position(3).limit(26)));
        float[] written = new float[23];
        buffer.get(5, written);
        assertArrayEquals(part, written);
    }

    @Test
    void aBufferThatTheEngineCannotWriteIsRefused() {
        refused(INVALID, () -> boss.pose(FloatBuffer.allocate(24)));
        refused(INVALID, () -> boss.pose(direct(24, ByteOrder.BIG_ENDIAN)));
        refused(INVALID, () -> boss.pose(direct(24, ByteOrder.nativeOrder()).asReadOnlyBuffer()));
        FloatBuffer misaligned = ByteBuffer.allocateDirect(99)
                .order(ByteOrder.nativeOrder())
                .position(1)
                .asFloatBuffer();
        refused(INVALID, () -> boss.pose(misaligned));
    }

    @Test
    void aSweepHitsWhatItPassesOnce() {
        Shape fist = Shape.cubes(arm);
        Bounds reach = boss.reach(placement, fist);
        assertNear(new Vector(reach.minX(), reach.minY(), reach.minZ()), -0.25, 1.75, 2.5);
        assertNear(new Vector(reach.maxX(), reach.maxY(), reach.maxZ()), 0.25, 2.25, 3);
        placement.playback(owner.play(boss, "swing").playback().id());
        step(2);
        Targets targets = new Targets().add(1, -2.2, 0, -2.2, -1.8, 2, -1.8).add(2, 1.8, 0, 1.8, 2.2, 2, 2.2);
        assertArrayEquals(new int[] {1}, boss.hitsOnce(placement, fist, targets, 1));
        assertArrayEquals(new int[0], boss.hitsOnce(placement, fist, targets, 1));
        assertArrayEquals(new int[] {1}, boss.hits(placement, fist, targets));
        assertArrayEquals(new int[] {1}, boss.hitsOnce(placement.noPlayback(), fist, targets, 1));
    }

    @Test
    void aSearchTakesTargetsUpToItsLimitAndGivesTheNearestFirst() {
        Targets targets = new Targets();
        for (int z = 4096; z > 0; z--) {
            targets.add(z, 0, 0, z, 0, 0, z);
        }
        Shape cone = Shape.cone(2.5, 90);
        assertArrayEquals(new int[] {4095, 4094}, boss.hits(placement, cone, targets));
        refused(LIMIT, () -> boss.hits(placement, cone, targets.add(0, 0, 0, 0, 0, 0, 0)));
        assertArrayEquals(new int[0], boss.hits(placement, cone, targets.clear()));
    }

    @Test
    void eachShapeHasItsVolume() {
        Volume.Box box = (Volume.Box) boss.volumes(placement, Shape.cubes(arm)).get(0);
        assertNear(box.corner(), 0.25, 1.75, 3);
        assertNear(box.edges().get(1), 0, 0.5, 0);
        Volume.Sphere ball =
                (Volume.Sphere) boss.volumes(placement, Shape.sphere(tip, 1.5)).get(0);
        assertNear(ball.centre(), 0, 2, 3);
        Volume.Cone cone =
                (Volume.Cone) boss.volumes(placement, Shape.cone(4, 60)).get(0);
        assertNear(cone.forward(), 0, 0, 1);
        assertEquals(List.of(1.5, 4.0, 60.0), List.of(ball.radius(), cone.radius(), cone.angleDegrees()));
    }

    @Test
    void aRootBoneMovesTheActorAndABadValueIsTold() {
        owner.register(
                Definition.builder("dash").clip("golem/lunge").rootMotion("arm").build());
        owner.play(boss, "dash");
        step(3);
        assertAt(arm, 0, 2, 0);
        assertTrue(trace.take().stream().anyMatch(line -> line.startsWith("2 boss motion")));
        assertTrue(boss.poseWarnings().get(0).startsWith("golem.bbmodel:8:"), boss.poseWarnings()::toString);
    }

    @Test
    void aBadQuestionIsRefused() {
        Bone tail = Bone.named("tail");
        assertTrue(
                refused(NOT_FOUND, () -> boss.locate(placement, tail, location)).contains("`tail`"));
        assertTrue(refused(NOT_FOUND, () -> boss.reach(placement, Shape.cubes(tail)))
                .contains("`tail`"));
        refused(NOT_FOUND, () -> engine.spawn("shapeless").skeleton());
        refused(INVALID, () -> boss.reach(placement, Shape.sphere(tip, -1)));
        refused(INVALID, () -> boss.locate(new Placement().scale(Float.NaN), tip, location));
        batch.remove(boss);
        refused(ACTOR_REMOVED, () -> boss.locate(placement, tip, location));
    }

    @Test
    void askingAllocatesNothing() {
        owner.play(boss, "swing");
        step(2);
        FloatBuffer buffer = direct(24, ByteOrder.nativeOrder());
        float[] array = new float[24];
        ThreadMXBean threads = (ThreadMXBean) ManagementFactory.getThreadMXBean();
        // The first round makes the thread's buffers, and the JIT may allocate in any one.
        long fewestBytes = Long.MAX_VALUE;
        for (int round = 0; round < 5; round++) {
            long before = threads.getCurrentThreadAllocatedBytes();
            for (int call = 0; call < 100; call++) {
                boss.locate(placement, tip, location);
                boss.pose(buffer);
                boss.pose(array);
            }
            fewestBytes = Math.min(fewestBytes, threads.getCurrentThreadAllocatedBytes() - before);
        }
        assertEquals(0, fewestBytes);
    }
}
