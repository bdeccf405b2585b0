package dev.cueline.api.internal;

import dev.cueline.api.AnimationRegistration;
import dev.cueline.api.CuelineResult;
import dev.cueline.api.FailureKind;
import dev.cueline.api.pose.AnimationPose;

/** The fixed answers of an API with no plugin behind it. */
public final class Unavailable {
    public static final String REASON_KEY = "cueline.unavailable";
    public static final Backend BACKEND = new Backend() {};
    static final AnimationRegistration REGISTRATION = new RefusedRegistration(REASON_KEY);
    static final RefusingAnimator ANIMATOR =
            new RefusingAnimator(CuelineResult.failure(FailureKind.UNAVAILABLE, REASON_KEY, "Cueline is not running"));
    /** What a plugin's own implementation of an interface gives, if it is older than poses. */
    public static final AnimationPose POSE = ANIMATOR.pose();

    private Unavailable() {}
}
