package dev.cueline.plugin.backend;

import dev.cueline.Bone;
import dev.cueline.BoneLocation;
import dev.cueline.Shape;
import dev.cueline.api.AnimationTarget;
import dev.cueline.api.CuelineResult;
import dev.cueline.api.FailureKind;
import dev.cueline.api.pose.AnimationPose;
import dev.cueline.api.pose.BonePlace;
import dev.cueline.api.pose.HitShape;
import dev.cueline.api.pose.ModelSkeleton;
import dev.cueline.host.posing.Candidates;
import dev.cueline.host.posing.PoseView;
import java.util.List;
import java.util.Objects;
import java.util.function.Function;
import java.util.function.Supplier;
import org.bukkit.Location;
import org.bukkit.World;
import org.bukkit.entity.LivingEntity;
import org.jspecify.annotations.Nullable;

/** A pose, as plugins see it. */
record ApiPose(Supplier<PoseView> view) implements AnimationPose {
    private record Place(World world, BoneLocation found) implements BonePlace {
        @Override
        public Location location() {
            double x = -2 * (qx() * qz() + qw() * qy());
            double y = -2 * (qy() * qz() - qw() * qx());
            double z = 2 * (qx() * qx() + qy() * qy()) - 1;
            float yaw = (float) Math.toDegrees(Math.atan2(-x, z));
            float pitch = (float) Math.toDegrees(Math.atan2(-y, Math.hypot(x, z)));
            return new Location(world, found.x(), found.y(), found.z(), yaw, pitch);
        }

        @Override
        public float qx() {
            return found.qx();
        }

        @Override
        public float qy() {
            return found.qy();
        }

        @Override
        public float qz() {
            return found.qz();
        }

        @Override
        public float qw() {
            return found.qw();
        }
    }

    private record Parts(List<Node> nodes, List<Cube> cubes) implements ModelSkeleton {}

    private record NodePart(String name, String kind, int parent) implements ModelSkeleton.Node {}

    private record CubePart(String name, int node, Supplier<float[]> copyOfMatrix) implements ModelSkeleton.Cube {
        @Override
        public float[] matrix() {
            return copyOfMatrix.get();
        }
    }

    @Override
    public CuelineResult<BonePlace> locate(String bone) {
        return inWorld(pose -> {
            BoneLocation found = new BoneLocation();
            pose.locate(boneNamed(bone), found);
            return new Place((World) pose.body().position().world(), found);
        });
    }

    @Override
    public CuelineResult<List<LivingEntity>> hits(HitShape shape) {
        return hits(shape, false);
    }

    @Override
    public CuelineResult<List<LivingEntity>> hitsOnce(HitShape shape) {
        return hits(shape, true);
    }

    private CuelineResult<List<LivingEntity>> hits(HitShape shape, boolean isOnce) {
        return inWorld(pose -> pose.hits(shapeOf(shape), isOnce, Candidates::isCreature).stream()
                .map(object -> (LivingEntity) Objects.requireNonNull(((AnimationTarget) object).entity()))
                .toList());
    }

    private static Shape shapeOf(HitShape shape) {
        return switch (Objects.requireNonNull(shape, "the shape is null").kind()) {
            case CUBES -> Shape.cubes(boneNamed(shape.bone()));
            case SPHERE -> Shape.sphere(boneNamed(shape.bone()), shape.radiusBlocks());
            case CONE -> Shape.cone(shape.radiusBlocks(), shape.angleDegrees());
        };
    }

    private static Bone boneNamed(@Nullable String name) {
        return Bone.named(Objects.requireNonNull(name, "the bone is null"));
    }

    @Override
    public CuelineResult<ModelSkeleton> skeleton() {
        return ask(pose -> {
            var skeleton = pose.skeleton();
            return CuelineResult.success(new Parts(
                    skeleton.nodes().stream()
                            .<ModelSkeleton.Node>map(
                                    it -> new NodePart(it.name(), Conversions.word(it.kind()), it.parent()))
                            .toList(),
                    skeleton.cubes().stream()
                            .<ModelSkeleton.Cube>map(it -> new CubePart(it.name(), it.node(), it::matrix))
                            .toList()));
        });
    }

    @Override
    public CuelineResult<Integer> matrices(float[] into) {
        return ask(pose -> CuelineResult.success(pose.matrices(Objects.requireNonNull(into, "the array is null"))));
    }

    private <T> CuelineResult<T> inWorld(Function<PoseView, T> call) {
        return ask(pose -> pose.body().isOwned()
                ? CuelineResult.success(call.apply(pose))
                : CuelineResult.failure(
                        FailureKind.REJECTED, "animation.wrong_thread", "another thread owns the entity or block"));
    }

    private <T> CuelineResult<T> ask(Function<PoseView, CuelineResult<T>> call) {
        CuelineResult<T> result = Outcomes.attempt(() -> call.apply(view.get()));
        return result.failureKind() == FailureKind.NOT_FOUND
                ? CuelineResult.failure(FailureKind.NOT_FOUND, "animation.bone_unknown", result.message())
                : result;
    }
}
