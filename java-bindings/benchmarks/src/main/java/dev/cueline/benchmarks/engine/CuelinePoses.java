package dev.cueline.benchmarks.engine;

import dev.cueline.Actor;
import dev.cueline.Bone;
import dev.cueline.BoneLocation;
import dev.cueline.Placement;
import dev.cueline.PlayOptions;
import dev.cueline.Skeleton;
import dev.cueline.benchmarks.workload.EventSink;
import dev.cueline.benchmarks.workload.Poses;
import dev.cueline.benchmarks.workload.Rig;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.nio.FloatBuffer;
import java.nio.charset.StandardCharsets;

/** Poses through the jar. */
public final class CuelinePoses implements Poses {
    private final HostedEngine hosted;
    private final Skeleton skeleton;
    private final Bone locator = Bone.named(Rig.nameOf(Rig.LOCATOR));
    private final Placement placement = new Placement();
    private final BoneLocation location = new BoneLocation();
    private final FloatBuffer matrices = ByteBuffer.allocateDirect(Rig.NODES * Skeleton.MATRIX_FLOATS * Float.BYTES)
            .order(ByteOrder.nativeOrder())
            .asFloatBuffer();

    public CuelinePoses(int entities, EventSink sink) {
        Rig rig = new Rig();
        hosted = new HostedEngine(entities, sink);
        hosted.owner.load("rig.bbmodel", rig.toBbmodel().getBytes(StandardCharsets.UTF_8));
        for (int entity = 0; entity < entities; entity++) {
            Actor actor = hosted.actors[entity];
            hosted.owner.setModel(actor, "rig");
            for (int clip = 0; clip < rig.clips.size(); clip++) {
                String name = rig.clips.get(clip).name();
                hosted.owner.play(
                        actor,
                        name,
                        PlayOptions.DEFAULT.withChannel(name).withFromTicks(Poses.firstTick(entity, clip)));
            }
        }
        skeleton = hosted.actors[0].skeleton();
    }

    @Override
    public int size() {
        return hosted.actors.length;
    }

    @Override
    public void step() {
        hosted.step((entity, position) -> {});
    }

    @Override
    public void locate(int entity, double x, float yawDegrees) {
        hosted.actors[entity].locate(placement.feet(x, 0, 0).yawDegrees(yawDegrees), locator, location);
    }

    @Override
    public void pose(int entity) {
        hosted.actors[entity].pose(matrices);
    }

    @Override
    public double[] lastLocation() {
        return new double[] {
            location.x(), location.y(), location.z(), location.qx(), location.qy(), location.qz(), location.qw()
        };
    }

    @Override
    public float[] lastMatrix(int node) {
        float[] matrix = new float[Skeleton.MATRIX_FLOATS];
        matrices.get(skeleton.indexOf(Bone.named(Rig.nameOf(node))) * matrix.length, matrix);
        return matrix;
    }

    @Override
    public void close() {
        hosted.engine.close();
    }
}
