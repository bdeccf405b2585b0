package dev.cueline.host.posing;

import dev.cueline.Bone;
import dev.cueline.BoneLocation;
import dev.cueline.Bounds;
import dev.cueline.CuelineException;
import dev.cueline.Placement;
import dev.cueline.Shape;
import dev.cueline.Skeleton;
import dev.cueline.Targets;
import dev.cueline.Volume;
import dev.cueline.host.tracking.TrackedEntity;
import dev.cueline.host.world.Box;
import dev.cueline.host.world.Position;
import dev.cueline.host.world.WorldObject;
import java.nio.FloatBuffer;
import java.util.Arrays;
import java.util.List;
import java.util.function.Predicate;

/**
 * The pose of one entity or block as of its latest step. Any thread may ask for the skeleton and the matrices. The rest
 * reads the world, and is for the thread that owns {@link #body}.
 */
public final class PoseView {
    static final int NO_PLAYBACK = 0;
    /** Molang can put a bone anywhere, and the server must not be made to load or search that place. */
    static final int MAX_REACH_BLOCKS = 128;

    private final Poses poses;
    private final TrackedEntity tracked;
    private final int playbackId;
    private final double keyframeTick;

    PoseView(Poses poses, TrackedEntity tracked, int playbackId, double keyframeTick) {
        this.poses = poses;
        this.tracked = tracked;
        this.playbackId = playbackId;
        this.keyframeTick = keyframeTick;
    }

    /** The entity or block, or the last place of a corpse. */
    public WorldObject body() {
        return tracked.acting();
    }

    public Skeleton skeleton() {
        return tracked.actor().skeleton();
    }

    public int matrices(float[] into) {
        int nodes = tracked.actor().pose(into);
        logWarnings();
        return nodes;
    }

    public int matrices(FloatBuffer into) {
        int nodes = tracked.actor().pose(into);
        logWarnings();
        return nodes;
    }

    public void locate(Bone bone, BoneLocation into) {
        tracked.actor().locate(placement(), bone, into);
        logWarnings();
    }

    /** A place for the server to act at, facing as the body does. Throws IllegalArgumentException for one out of reach. */
    public WorldObject placeOf(Bone bone) {
        BoneLocation found = new BoneLocation();
        locate(bone, found);
        Position feet = body().feet();
        Position place = new Position(feet.world(), found.x(), found.y(), found.z(), feet.yaw(), feet.pitch());
        if (!(feet.distanceTo(place) <= MAX_REACH_BLOCKS)) {
            throw new IllegalArgumentException(
                    "`" + bone.name() + "` is more than " + MAX_REACH_BLOCKS + " blocks from its entity");
        }
        return body().at(place);
    }

    public List<Volume> volumes(Shape shape) {
        return tracked.actor().volumes(placement(), shape);
    }

    /**
     * The living things that a shape touches, nearest first, without the entity itself.
     *
     * @param isOnce whether to leave out those that the playback has selected with that bone in this pass
     */
    public List<WorldObject> hits(Shape shape, boolean isOnce, Predicate<WorldObject> isWanted) {
        List<WorldObject> found = search(body().feet(), placement(), shape, isOnce, isWanted);
        logWarnings();
        return found;
    }

    /** Like {@link #hits}, for a cone from any place that this thread owns. */
    public List<WorldObject> hitsFrom(Position apex, Shape cone, Predicate<WorldObject> isWanted) {
        return search(apex, placement(apex, 1), cone, false, isWanted);
    }

    private List<WorldObject> search(
            Position feet, Placement placement, Shape shape, boolean isOnce, Predicate<WorldObject> isWanted) {
        Bounds reach = tracked.actor().reach(placement, shape);
        poses.reportHit(tracked.subject(), () -> tracked.actor().volumes(placement, shape));
        Object self = tracked.subject().key();
        List<WorldObject> candidates = Candidates.within(
                reach, body().at(feet), object -> !object.key().equals(self) && isWanted.test(object));
        if (candidates.isEmpty()) {
            return candidates;
        }
        Targets targets = new Targets();
        for (WorldObject candidate : candidates) {
            Box box = candidate.box();
            targets.add(
                    Candidates.idOf(candidate), box.minX(), box.minY(), box.minZ(), box.maxX(), box.maxY(), box.maxZ());
        }
        int[] touched = isOnce
                ? tracked.actor().hitsOnce(placement, shape, targets, keyframeTick)
                : tracked.actor().hits(placement, shape, targets);
        return Arrays.stream(touched).mapToObj(candidates::get).toList();
    }

    private Placement placement() {
        return placement(body().feet(), body().scale());
    }

    private Placement placement(Position feet, float scale) {
        Placement placement = new Placement();
        placement.feet(feet.x(), feet.y(), feet.z());
        placement.yawDegrees(feet.yaw());
        placement.scale(scale);
        if (playbackId != NO_PLAYBACK) {
            placement.playback(playbackId);
        }
        return placement;
    }

    private void logWarnings() {
        if (!tracked.playbacks().takePoseCheck()) {
            return;
        }
        try {
            tracked.actor().poseWarnings().forEach(poses.problems::warnOnce);
        } catch (CuelineException failure) {
            // A cone needs no bones.
            if (failure.code() != CuelineException.Code.NOT_FOUND) {
                throw failure;
            }
        }
    }
}
