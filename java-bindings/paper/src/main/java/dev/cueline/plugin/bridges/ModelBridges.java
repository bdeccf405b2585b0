package dev.cueline.plugin.bridges;

import dev.cueline.Listener;
import dev.cueline.LoopMode;
import dev.cueline.PlayEvent;
import dev.cueline.PlaybackEvent;
import dev.cueline.StopEvent;
import dev.cueline.StopReason;
import dev.cueline.host.log.ProblemLog;
import dev.cueline.host.tracking.PlaybackInfo;
import dev.cueline.host.tracking.TrackedEntity;
import dev.cueline.plugin.world.EntityObject;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.UUID;
import org.bukkit.plugin.Plugin;

/** Forwards plays and stops to the model plugins that are installed. */
public final class ModelBridges implements Listener {
    /** A model plugin, bound by reflection so that none is needed to build or run. */
    interface Bridge {
        void play(UUID entity, String clip, PlaybackInfo info) throws ReflectiveOperationException;

        void stop(UUID entity, String clip) throws ReflectiveOperationException;
    }

    private interface Binder {
        Bridge bind(ClassLoader loader) throws ReflectiveOperationException;
    }

    private interface Call {
        void on(Bridge bridge, UUID entity, String clip) throws ReflectiveOperationException;
    }

    private final ProblemLog problems;
    private final Map<Plugin, Bridge> bridges = new LinkedHashMap<>();
    private volatile boolean isEnabled = true;

    public ModelBridges(Plugin cueline, ProblemLog problems) {
        this.problems = problems;
        bind(cueline, "BetterModel", BetterModelBridge::new);
        bind(cueline, "ModelEngine", ModelEngineBridge::new);
    }

    private void bind(Plugin cueline, String name, Binder binder) {
        Plugin found = cueline.getServer().getPluginManager().getPlugin(name);
        try {
            if (found != null) {
                bridges.put(found, binder.bind(found.getClass().getClassLoader()));
                cueline.getLogger().info("Found " + name);
            }
        } catch (ReflectiveOperationException | LinkageError failure) {
            problems.warnOnce("This version of " + name + " is not supported: " + failure);
        }
    }

    public void setEnabled(boolean isEnabled) {
        this.isEnabled = isEnabled;
    }

    @Override
    public void onPlay(PlayEvent event) {
        forward(
                event,
                (bridge, entity, clip) -> bridge.play(
                        entity,
                        clip,
                        TrackedEntity.of(event.actor()).playbacks().infoOf(event)));
    }

    @Override
    public void onStop(StopEvent event) {
        // A clip that ends by itself is left to blend out as the model plugin sees fit.
        PlaybackInfo info = TrackedEntity.of(event.actor()).playbacks().infoOf(event);
        if (event.reason() != StopReason.FINISHED || info.loopMode() != LoopMode.ONCE) {
            forward(event, Bridge::stop);
        }
    }

    private void forward(PlaybackEvent event, Call call) {
        if (isEnabled
                && !bridges.isEmpty()
                && TrackedEntity.of(event.actor()).subject() instanceof EntityObject object) {
            UUID entity = object.uuid();
            String clip = event.animation().clip();
            bridges.forEach((plugin, bridge) -> {
                try {
                    if (plugin.isEnabled()) {
                        call.on(bridge, entity, clip.substring(clip.indexOf('/') + 1));
                    }
                } catch (ReflectiveOperationException | RuntimeException failure) {
                    problems.failed("The bridge to " + plugin.getName(), failure);
                }
            });
        }
    }
}
