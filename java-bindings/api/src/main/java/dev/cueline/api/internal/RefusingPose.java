package dev.cueline.api.internal;

import dev.cueline.api.CuelineResult;
import dev.cueline.api.pose.AnimationPose;
import dev.cueline.api.pose.BonePlace;
import dev.cueline.api.pose.HitShape;
import dev.cueline.api.pose.ModelSkeleton;
import java.util.List;
import org.bukkit.entity.LivingEntity;

/** Answers every call with an animator's failure. */
record RefusingPose(RefusingAnimator animator) implements AnimationPose {
    @Override
    public CuelineResult<BonePlace> locate(String bone) {
        return animator.failure();
    }

    @Override
    public CuelineResult<List<LivingEntity>> hits(HitShape shape) {
        return animator.failure();
    }

    @Override
    public CuelineResult<List<LivingEntity>> hitsOnce(HitShape shape) {
        return animator.failure();
    }

    @Override
    public CuelineResult<ModelSkeleton> skeleton() {
        return animator.failure();
    }

    @Override
    public CuelineResult<Integer> matrices(float[] into) {
        return animator.failure();
    }
}
