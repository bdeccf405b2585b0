package dev.cueline.plugin.bridges;

import java.util.ArrayList;
import java.util.List;

/**
 * Where to enter a list of frames so that a player of frames keeps time with a clip.
 *
 * <p>BetterModel cannot seek. It takes a given time to reach an animation's first frame, and only then starts the
 * animation's clock. So it is given the frames from the one that is due when the blend ends, and the time until then.
 *
 * @param leadTicks how long to take to reach the frame at {@code index}
 */
record Seek(int index, int leadTicks, Clip clip) {
    /** Frame times are sums of floats. */
    private static final double TOLERANCE_TICKS = 0.01;

    /** {@code frameTicks} rises, and is not empty. */
    static Seek into(double[] frameTicks, Clip clip, double blendTicks) {
        int last = frameTicks.length - 1;
        double lengthTicks = frameTicks[last];
        boolean wraps = clip.loops() && lengthTicks > 0;
        double nowTicks = wraps ? clip.positionTicks() % lengthTicks : clip.positionTicks();
        if (clip.positionTicks() < 0) {
            nowTicks = clip.positionTicks();
        }
        if (clip.speed() <= 0) {
            return new Seek(Math.max(0, firstAtOrAfter(frameTicks, nowTicks + 2 * TOLERANCE_TICKS) - 1), 1, clip);
        }
        // The frame that is due right now has been shown, unless the clip is only beginning.
        double dueTicks = nowTicks + Math.max(blendTicks * clip.speed(), nowTicks > 0 ? 2 * TOLERANCE_TICKS : 0);
        double passesTicks = wraps && dueTicks > 0 ? Math.floor(dueTicks / lengthTicks) * lengthTicks : 0;
        int index = Math.min(last, firstAtOrAfter(frameTicks, dueTicks - passesTicks));
        double leadTicks = (passesTicks + frameTicks[index] - nowTicks) / clip.speed();
        return new Seek(index, (int) Math.rint(Math.max(0, leadTicks)), clip);
    }

    private static int firstAtOrAfter(double[] frameTicks, double ticks) {
        int index = 0;
        while (index < frameTicks.length && frameTicks[index] < ticks - TOLERANCE_TICKS) {
            index++;
        }
        return index;
    }

    /** The frames in the order in which they are now due. A paused clip has only one. */
    List<Object> reorder(List<?> frames) {
        int first = Math.min(index, frames.size() - 1);
        List<Object> due = new ArrayList<>(frames.subList(first, clip.speed() <= 0 ? first + 1 : frames.size()));
        if (clip.loops() && clip.speed() > 0) {
            due.addAll(frames.subList(0, first));
        }
        return due;
    }
}
