package dev.cueline.plugin.bridges;

import dev.cueline.Animation;
import dev.cueline.LoopMode;
import dev.cueline.Playing;
import dev.cueline.host.tracking.PlaybackInfo;
import dev.cueline.host.tracking.TrackedEntity;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.UUID;
import java.util.function.Function;

/**
 * A playback as a model should show it now.
 *
 * @param speed 0 while it is paused
 * @param blendTicks what is left of its blend
 */
record Clip(
        UUID playback,
        String name,
        LoopMode loopMode,
        double positionTicks,
        double speed,
        double blendTicks,
        Status status) {
    /** What the model has seen of the playback so far. */
    enum Status {
        /** Nothing: the playback has just begun, or the model has. */
        NEW,
        /** One of higher rank has covered it until now. */
        UNCOVERED,
        /** A call has just paused, resumed or moved it, or set its speed. */
        CHANGED,
        KNOWN
    }

    /** Commands rank above a controller's layers, and among themselves by priority. */
    static int rankOf(PlaybackInfo info) {
        return info.layer() == null ? 1 + info.animation().priority().ordinal() : 0;
    }

    static String nameOf(Animation animation) {
        return animation.clip().substring(animation.clip().indexOf('/') + 1);
    }

    /** From the lowest rank to the highest. On a tie the later layer, or the newer command, is the higher. */
    static List<Clip> playingOn(TrackedEntity tracked, Function<PlaybackInfo, Status> statusOf, int ticksSinceStep) {
        record Ranked(int rank, int order, Clip clip) {}
        List<Ranked> ranked = new ArrayList<>();
        if (tracked.isRetired() || tracked.actor().isRemoved()) {
            return List.of();
        }
        for (Playing playing : tracked.actor().playing()) {
            // The engine lists a playback before its play event has told of its blend.
            PlaybackInfo info = tracked.playbacks().findStarted(playing.playbackId());
            if (info != null) {
                Status status = statusOf.apply(info);
                double speed = playing.isPaused() ? 0 : playing.speed();
                Clip clip = new Clip(
                        info.id(),
                        nameOf(playing.animation()),
                        playing.loopMode(),
                        playing.positionTicks() + ticksSinceStep * speed,
                        speed,
                        info.blendTicks() * (status == Status.NEW ? 1 : 1 - playing.fadeIn()),
                        status);
                ranked.add(new Ranked(rankOf(info), info.layer() == null ? playing.playbackId() : 0, clip));
            }
        }
        ranked.sort(Comparator.comparingInt(Ranked::rank).thenComparingInt(Ranked::order));
        return ranked.stream().map(Ranked::clip).toList();
    }

    boolean loops() {
        return loopMode != LoopMode.ONCE && loopMode != LoopMode.HOLD;
    }
}
