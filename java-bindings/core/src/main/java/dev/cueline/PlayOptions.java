package dev.cueline;

import static java.util.Objects.requireNonNull;

import org.jspecify.annotations.Nullable;

/** What a request to play may override. It is immutable: start from {@link #DEFAULT}, and keep what you build. */
public final class PlayOptions {
    /** The channel whose playback suspends a player controller. */
    public static final String MAIN_CHANNEL = "main";
    /** Channel {@code main}, speed 1, no blend, and the animation's own loop mode and end. */
    public static final PlayOptions DEFAULT = new PlayOptions(MAIN_CHANNEL, 1, 0, null, null, 0);

    private final String channel;
    private final double speed;
    private final double blendTicks;
    private final @Nullable LoopMode loopMode;
    private final @Nullable Integer keepTicks;
    private final double fromTicks;

    private PlayOptions(
            String channel,
            double speed,
            double blendTicks,
            @Nullable LoopMode loopMode,
            @Nullable Integer keepTicks,
            double fromTicks) {
        this.channel = channel;
        this.speed = speed;
        this.blendTicks = blendTicks;
        this.loopMode = loopMode;
        this.keepTicks = keepTicks;
        this.fromTicks = fromTicks;
    }

    /** The channel to compete for. */
    public PlayOptions withChannel(String name) {
        return new PlayOptions(requireNonNull(name), speed, blendTicks, loopMode, keepTicks, fromTicks);
    }
    /** Ticks per step, from 0 to 100. */
    public PlayOptions withSpeed(double ticksPerStep) {
        return new PlayOptions(channel, ticksPerStep, blendTicks, loopMode, keepTicks, fromTicks);
    }
    /** Passed on to renderers in the {@link PlayEvent}. */
    public PlayOptions withBlendTicks(double ticks) {
        return new PlayOptions(channel, speed, ticks, loopMode, keepTicks, fromTicks);
    }
    /** In place of the animation's own. */
    public PlayOptions withLoopMode(LoopMode mode) {
        return new PlayOptions(channel, speed, blendTicks, requireNonNull(mode), keepTicks, fromTicks);
    }
    /** Finishes the playback after this many steps, whatever its loop mode. Paused steps do not count. */
    public PlayOptions withKeepTicks(int ticks) {
        return new PlayOptions(channel, speed, blendTicks, loopMode, ticks, fromTicks);
    }
    /** Starts at this position, or at the end if that is nearer. Earlier keyframes do not fire in the first pass. */
    public PlayOptions withFromTicks(double ticks) {
        return new PlayOptions(channel, speed, blendTicks, loopMode, keepTicks, ticks);
    }

    Request writeTo(Request request) {
        request.text(channel).real(speed).real(blendTicks).real(fromTicks).optionalCode(loopMode);
        return keepTicks == null ? request.flag(false) : request.flag(true).integer(keepTicks);
    }
}
