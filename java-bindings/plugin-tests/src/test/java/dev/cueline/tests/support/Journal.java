package dev.cueline.tests.support;

import dev.cueline.api.AnimationKeyframe;
import dev.cueline.api.AnimationListener;
import dev.cueline.api.AnimationPlayback;
import dev.cueline.api.AnimationTarget;
import dev.cueline.simulation.SimulatedEntity;
import dev.cueline.simulation.SimulatedServer;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeSet;
import java.util.UUID;
import java.util.concurrent.ConcurrentHashMap;
import org.jspecify.annotations.Nullable;

/** Writes down what a listener hears, and checks that it hears it on the owner thread. */
public final class Journal implements AnimationListener {
    public final List<String> lines = Collections.synchronizedList(new ArrayList<>());
    /** Plays less stops, by playback. */
    public final Map<UUID, Integer> balance = new ConcurrentHashMap<>();

    private final SimulatedServer server;

    public Journal(SimulatedServer server) {
        this.server = server;
    }

    private void write(AnimationTarget target, String what) {
        server.checkNotRemoving("a callback");
        String name = "block";
        if (target.entity() instanceof SimulatedEntity entity) {
            server.check(entity.isOwned(), "a callback for " + entity.name);
            name = entity.name;
        }
        lines.add(server.now() + " " + name + " " + what);
    }

    public List<String> of(String... kinds) {
        return List.copyOf(lines).stream()
                .filter(line -> List.of(kinds).contains(line.split(" ", -1)[2]))
                .toList();
    }

    @Override
    public void onPlay(AnimationTarget target, AnimationPlayback playback) {
        balance.merge(playback.id(), 1, Integer::sum);
        write(target, "play " + playback.definition().id());
    }

    @Override
    public void onStop(AnimationTarget target, AnimationPlayback playback, String reason) {
        balance.merge(playback.id(), -1, Integer::sum);
        write(target, "stop " + playback.definition().id() + " " + reason);
    }

    @Override
    public void onKeyframe(AnimationTarget target, AnimationPlayback playback, AnimationKeyframe keyframe) {
        write(target, "key " + keyframe.label());
    }

    @Override
    public void onState(AnimationTarget target, String layer, @Nullable String from, @Nullable String to) {
        write(target, "state " + to);
    }

    @Override
    public void onEffect(AnimationTarget target, String kind, String value, @Nullable String locator) {
        write(target, "effect " + kind + " " + value);
    }

    @Override
    public void onLimits(AnimationTarget target, double moveLimit, Set<String> locks) {
        write(target, "limits " + moveLimit + " " + new TreeSet<>(locks));
    }

    @Override
    public void onCorpseExpired(AnimationTarget target) {
        write(target, "expired");
    }
}
