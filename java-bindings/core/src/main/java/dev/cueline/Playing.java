package dev.cueline;

import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** A playback as it stood after its actor's latest step: what a renderer needs to catch a late viewer up. */
public final class Playing {
    private final int playbackId;
    private final Animation animation;
    private final @Nullable String channel;
    private final double positionTicks;
    private final double speed;
    private final float weight;
    private final float fadeIn;
    private final LoopMode loopMode;
    private final boolean isReversed;
    private final boolean isPaused;

    Playing(Reply reply) {
        playbackId = reply.integer();
        animation = new Animation(reply);
        channel = reply.optionalText();
        positionTicks = reply.real();
        speed = reply.real();
        weight = (float) reply.real();
        fadeIn = (float) reply.real();
        loopMode = Codes.LOOP_MODES.get(reply.integer());
        isReversed = reply.flag();
        isPaused = reply.flag();
    }

    /** The {@link PlaybackEvent#playbackId} of its events. */
    public int playbackId() {
        return playbackId;
    }
    /** The definition that it began with. */
    public Animation animation() {
        return animation;
    }
    /** Empty for a controller's clip. */
    public Optional<String> channel() {
        return Optional.ofNullable(channel);
    }
    /** Empty for a commanded playback. */
    public Optional<String> layer() {
        return Optional.ofNullable(animation.layer);
    }
    /** Within the current pass. Below 0 while a delay runs. */
    public double positionTicks() {
        return positionTicks;
    }
    /** Ticks per step, when it is not paused. */
    public double speed() {
        return speed;
    }
    /** Its share of the pose, once it has blended in. */
    public float weight() {
        return weight;
    }
    /** How far it has blended in, from 0 to 1. */
    public float fadeIn() {
        return fadeIn;
    }
    /** The loop mode in force. */
    public LoopMode loopMode() {
        return loopMode;
    }
    /** Whether a ping-pong is on its way back. */
    public boolean isReversed() {
        return isReversed;
    }
    /** Whether the host has paused it. */
    public boolean isPaused() {
        return isPaused;
    }
}
