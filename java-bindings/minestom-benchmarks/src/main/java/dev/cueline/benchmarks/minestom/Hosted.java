package dev.cueline.benchmarks.minestom;

import static java.util.Objects.requireNonNull;

import dev.cueline.KeyframeEvent;
import dev.cueline.Listener;
import dev.cueline.Report;
import dev.cueline.benchmarks.server.Keyframes;
import dev.cueline.benchmarks.server.Way;
import dev.cueline.minestom.MinestomHost;
import java.nio.file.Path;
import java.util.List;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/** Cueline, with a new host for each turn, so that none of its listeners is in the server between turns. */
final class Hosted implements Way {
    private final List<Path> files;
    private final Consumer<MinestomHost> animateAll;
    private @Nullable MinestomHost host;

    Hosted(List<Path> files, Consumer<MinestomHost> animateAll) {
        this.files = files;
        this.animateAll = animateAll;
    }

    @Override
    public void start(Keyframes keyframes) {
        host = MinestomHost.start();
        for (Path file : files) {
            Report report = host.load(file);
            if (report.hasErrors()) {
                throw new IllegalStateException(report.toString());
            }
        }
        host.addListener(new Listener() {
            @Override
            public void onKeyframe(KeyframeEvent event) {
                keyframes.accept(
                        MinestomHost.entityOf(event.actor()).getEntityId(),
                        event.keyframe().label());
            }
        });
        animateAll.accept(host);
    }

    @Override
    public void stop() {
        requireNonNull(host).close();
    }
}
