package dev.cueline.api.internal;

import dev.cueline.api.AnimationPlayback;
import dev.cueline.api.AnimationPlaybackHandle;
import dev.cueline.api.Animator;
import dev.cueline.api.CuelineResult;
import dev.cueline.api.PlayRequest;
import dev.cueline.api.pose.AnimationPose;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** Answers every call with the same failure. */
public record RefusingAnimator(CuelineResult<?> refusal) implements Animator {
    @SuppressWarnings("unchecked") // A failure holds no value.
    <T> CuelineResult<T> failure() {
        return (CuelineResult<T>) refusal;
    }

    @Override
    public CuelineResult<AnimationPlaybackHandle> play(PlayRequest request) {
        return failure();
    }

    @Override
    public boolean stop(@Nullable String animation) {
        return false;
    }

    @Override
    public CuelineResult<List<String>> attach(String controller, @Nullable String model) {
        return failure();
    }

    @Override
    public boolean detach() {
        return false;
    }

    @Override
    public CuelineResult<List<String>> setModel(String model) {
        return failure();
    }

    @Override
    public CuelineResult<List<String>> remapClip(String state, @Nullable String clip) {
        return failure();
    }

    @Override
    public CuelineResult<Void> setState(String layer, String state, double speed, int cancelOnMoveAfterTicks) {
        return failure();
    }

    @Override
    public Map<String, String> states() {
        return Map.of();
    }

    @Override
    public List<AnimationPlayback> playing() {
        return List.of();
    }

    @Override
    public CuelineResult<Void> setVariable(String name, @Nullable Object value) {
        return failure();
    }

    @Override
    public @Nullable Object variable(String name) {
        return null;
    }

    @Override
    public CuelineResult<Void> setFact(String name, @Nullable Object value) {
        return failure();
    }

    @Override
    public CuelineResult<Void> setLevelOfDetail(double distanceBlocks, int periodTicks) {
        return failure();
    }

    @Override
    public CuelineResult<AnimationPlaybackHandle> queue(PlayRequest request) {
        return failure();
    }

    @Override
    public CuelineResult<Void> setPersistent(boolean isPersistent) {
        return failure();
    }

    @Override
    public CuelineResult<byte[]> save() {
        return failure();
    }

    @Override
    public CuelineResult<List<String>> restore(byte[] saved) {
        return failure();
    }

    @Override
    public AnimationPose pose() {
        return new RefusingPose(this);
    }
}
