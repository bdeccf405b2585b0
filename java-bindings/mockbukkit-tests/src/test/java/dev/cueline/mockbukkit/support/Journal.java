package dev.cueline.mockbukkit.support;

import static org.junit.jupiter.api.Assertions.assertEquals;

import dev.cueline.api.AnimationKeyframe;
import dev.cueline.api.AnimationListener;
import dev.cueline.api.AnimationPlayback;
import dev.cueline.api.AnimationTarget;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.UUID;
import org.bukkit.Bukkit;
import org.jspecify.annotations.Nullable;

/** Writes down what a listener hears, each line after the number of its tick. The first tick is 0. */
public final class Journal implements AnimationListener {
    private final List<String> lines = new ArrayList<>();
    private final Map<UUID, Integer> playsLessStops = new HashMap<>();

    /** The lines of the given kinds: play, key, stop, state or expired. */
    public List<String> of(String... kinds) {
        return lines.stream()
                .filter(line -> List.of(kinds).contains(line.split(" ", -1)[1]))
                .toList();
    }

    void expectOneStopForEachPlay() {
        playsLessStops.values().forEach(open -> assertEquals(0, open, () -> "plays less stops in " + lines));
    }

    private void write(String what) {
        lines.add(
                (Bukkit.getCurrentTick() - 1) + " " + what + (Bukkit.isPrimaryThread() ? "" : " off the main thread"));
    }

    @Override
    public void onPlay(AnimationTarget target, AnimationPlayback playback) {
        playsLessStops.merge(playback.id(), 1, Integer::sum);
        write("play " + playback.definition().id());
    }

    @Override
    public void onKeyframe(AnimationTarget target, AnimationPlayback playback, AnimationKeyframe keyframe) {
        write("key " + keyframe.label());
    }

    @Override
    public void onStop(AnimationTarget target, AnimationPlayback playback, String reason) {
        playsLessStops.merge(playback.id(), -1, Integer::sum);
        write("stop " + playback.definition().id() + " " + reason);
    }

    @Override
    public void onState(AnimationTarget target, String layer, @Nullable String from, @Nullable String to) {
        write("state " + to);
    }

    @Override
    public void onCorpseExpired(AnimationTarget target) {
        write("expired");
    }
}
