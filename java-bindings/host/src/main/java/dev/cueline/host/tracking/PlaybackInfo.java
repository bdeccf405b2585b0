package dev.cueline.host.tracking;

import dev.cueline.Animation;
import dev.cueline.LoopMode;
import java.util.UUID;
import org.jspecify.annotations.Nullable;

/** One playback or clip, kept from its play to its stop. {@code layer} is null for a commanded playback. */
public record PlaybackInfo(
        UUID id,
        Animation animation,
        @Nullable String layer,
        LoopMode loopMode,
        double speed,
        double weight,
        double blendTicks,
        double positionTicks) {}
