package dev.cueline.api;

import org.jspecify.annotations.Nullable;

/** What to play, and how. It is immutable: each method that takes a value returns a changed copy. */
public final class PlayRequest {
    private final String animation;
    private final String channel;
    private final double speed;
    private final double blendTicks;
    private final @Nullable AnimationLoopMode loopMode;
    private final int keepTicks;
    private final double fromTicks;
    private final CoreActionExecutionContext context;

    private PlayRequest(
            String animation,
            String channel,
            double speed,
            double blendTicks,
            @Nullable AnimationLoopMode loopMode,
            int keepTicks,
            double fromTicks,
            CoreActionExecutionContext context) {
        this.animation = animation;
        this.channel = channel;
        this.speed = speed;
        this.blendTicks = blendTicks;
        this.loopMode = loopMode;
        this.keepTicks = keepTicks;
        this.fromTicks = fromTicks;
        this.context = context;
    }

    /** Asks for a definition's id, {@code model/clip}, or a clip of the target's own model. */
    public static PlayRequest of(String animation) {
        return new PlayRequest(animation, "main", 1, 0, null, -1, 0, CoreActionExecutionContext.EMPTY);
    }

    /** The name that was given to {@link #of}. */
    public String animation() {
        return animation;
    }

    /** Sets the channel to compete for; {@code main} by default. */
    public PlayRequest channel(String channel) {
        return new PlayRequest(animation, channel, speed, blendTicks, loopMode, keepTicks, fromTicks, context);
    }

    /** The channel to compete for. */
    public String channel() {
        return channel;
    }

    /** Sets the ticks per step, from 0 to 100; 1 by default. */
    public PlayRequest speed(double speed) {
        return new PlayRequest(animation, channel, speed, blendTicks, loopMode, keepTicks, fromTicks, context);
    }

    /** Ticks per step. */
    public double speed() {
        return speed;
    }

    /** Sets how long a renderer should take to blend it in; 0 by default. */
    public PlayRequest blendTicks(double blendTicks) {
        return new PlayRequest(animation, channel, speed, blendTicks, loopMode, keepTicks, fromTicks, context);
    }

    /** How long a renderer should take to blend it in. */
    public double blendTicks() {
        return blendTicks;
    }

    /** Overrides the animation's own loop mode. */
    public PlayRequest loopMode(@Nullable AnimationLoopMode loopMode) {
        return new PlayRequest(animation, channel, speed, blendTicks, loopMode, keepTicks, fromTicks, context);
    }

    /** Null means the animation's own. */
    public @Nullable AnimationLoopMode loopMode() {
        return loopMode;
    }

    /** Finishes the playback after this many steps, whatever its loop mode. Negative, the default, is no limit. */
    public PlayRequest keepTicks(int keepTicks) {
        return new PlayRequest(animation, channel, speed, blendTicks, loopMode, keepTicks, fromTicks, context);
    }

    /** The steps after which it finishes; negative for no limit. */
    public int keepTicks() {
        return keepTicks;
    }

    /** Sets the position to start at; 0 by default. Keyframes exactly there fire, and earlier ones do not. */
    public PlayRequest fromTicks(double fromTicks) {
        return new PlayRequest(animation, channel, speed, blendTicks, loopMode, keepTicks, fromTicks, context);
    }

    /** The position to start at. */
    public double fromTicks() {
        return fromTicks;
    }

    /** Sets what the keyframes' action lines see. */
    public PlayRequest context(CoreActionExecutionContext context) {
        return new PlayRequest(animation, channel, speed, blendTicks, loopMode, keepTicks, fromTicks, context);
    }

    /** What the keyframes' action lines see. */
    public CoreActionExecutionContext context() {
        return context;
    }
}
