package dev.cueline.plugin.bridges;

import dev.cueline.ChangeEvent;
import dev.cueline.Listener;
import dev.cueline.PlayEvent;
import dev.cueline.StopEvent;
import dev.cueline.host.AnimationService;
import dev.cueline.host.tracking.PlaybackInfo;
import dev.cueline.host.tracking.TrackedEntity;
import dev.cueline.plugin.bridges.Clip.Status;
import dev.cueline.plugin.world.EntityKey;
import dev.cueline.plugin.world.EntityObject;
import dev.cueline.plugin.world.Platform;
import java.lang.reflect.InvocationTargetException;
import java.nio.file.Path;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.UUID;
import java.util.function.Function;
import org.bukkit.entity.Entity;
import org.bukkit.plugin.Plugin;
import org.jspecify.annotations.Nullable;

/** Keeps the models of the installed model plugins in step with the engine. It acts on changes, never on a timer. */
public final class ModelBridges implements Listener {
    private static final String BETTER_MODEL = "BetterModel";

    private interface Binder {
        Bridge bind(ClassLoader loader) throws ReflectiveOperationException;
    }

    private interface Work {
        void run() throws ReflectiveOperationException;
    }

    private final Platform platform;
    private final AnimationService service;
    /** How far the engine is behind while events and tasks run. Folia steps at the end of a tick, the others early. */
    private final int ticksSinceStep;

    private final Map<Plugin, Bridge> bridges = new LinkedHashMap<>();
    private volatile boolean isEnabled;
    /** Stops are still forwarded after the bridges are turned off, or a loop that a model shows would never end. */
    private volatile boolean hasBeenEnabled;

    public ModelBridges(Platform platform, AnimationService service, boolean isFolia) {
        ticksSinceStep = isFolia ? 1 : 0;
        this.platform = platform;
        this.service = service;
        bind(BETTER_MODEL, loader -> new BetterModelBridge(loader, platform.plugin, this::catchUpSoon));
        bind("ModelEngine", ModelEngineBridge::new);
    }

    private void bind(String name, Binder binder) {
        Plugin found = platform.server.getPluginManager().getPlugin(name);
        try {
            if (found != null) {
                bridges.put(found, binder.bind(found.getClass().getClassLoader()));
                platform.plugin.getLogger().info("Found " + name);
            }
        } catch (ReflectiveOperationException | LinkageError failure) {
            service.problems().warnOnce("This version of " + name + " is not supported: " + failure);
        }
    }

    /** Without a model plugin this registers nothing, and returns false. */
    public boolean startListening() {
        if (isInUse()) {
            service.owner().addListener(this);
            service.entities().watchModels(this::onModelChoice);
            platform.server.getPluginManager().registerEvents(new ModelEvents(platform, this), platform.plugin);
        }
        return isInUse();
    }

    public boolean isInUse() {
        return !bridges.isEmpty();
    }

    public void setEnabled(boolean isEnabled) {
        this.isEnabled = isEnabled;
        if (isEnabled) {
            hasBeenEnabled = true;
        }
    }

    /** Null if BetterModel is not installed. */
    public @Nullable Path betterModelFolder() {
        Plugin found = platform.server.getPluginManager().getPlugin(BETTER_MODEL);
        return found == null ? null : found.getDataFolder().toPath().resolve("models");
    }

    /** Gives an entity, on its owner thread, the model that is named for it, in place of any other of Cueline's. */
    public void updateModel(Entity entity) {
        TrackedEntity tracked = find(entity);
        contain(() -> {
            OwnedModels.removeAllBut(wantedModel(tracked), entity, running());
            if (tracked != null && addModel(tracked, entity)) {
                show(tracked, entity, info -> Status.NEW, ticksSinceStep);
            }
        });
    }

    /** Sends what plays again, on the entity's owner thread, after a model plugin may have played over it. */
    public void showAgain(Entity entity) {
        show(find(entity), entity, info -> Status.KNOWN, ticksSinceStep);
    }

    private void catchUpSoon(Entity entity) {
        if (find(entity) != null) {
            platform.runFor(entity, () -> show(find(entity), entity, info -> Status.NEW, ticksSinceStep));
        }
    }

    /** It runs under the tracked entity's lock, on any thread. */
    private void onModelChoice(TrackedEntity tracked) {
        if (tracked.subject() instanceof EntityObject object) {
            object.runOnOwner(() -> updateModel(object.entity()));
        }
    }

    @Override
    public void onPlay(PlayEvent event) {
        TrackedEntity tracked = TrackedEntity.of(event.actor());
        if (tracked.subject() instanceof EntityObject object) {
            Entity entity = object.entity();
            PlaybackInfo started = tracked.playbacks().infoOf(event);
            contain(() -> {
                // A model plugin drops a player's model at death, and may load a model after Cueline has named it.
                boolean isModelNew = addModel(tracked, entity);
                show(tracked, entity, info -> isModelNew || info == started ? Status.NEW : Status.KNOWN, 0);
            });
        }
    }

    @Override
    public void onChange(ChangeEvent event) {
        TrackedEntity tracked = TrackedEntity.of(event.actor());
        if (tracked.subject() instanceof EntityObject object) {
            PlaybackInfo changed = tracked.playbacks().infoOf(event);
            show(tracked, object.entity(), info -> info == changed ? Status.CHANGED : Status.KNOWN, 0);
        }
    }

    @Override
    public void onStop(StopEvent event) {
        TrackedEntity tracked = TrackedEntity.of(event.actor());
        if (hasBeenEnabled && tracked.subject() instanceof EntityObject object) {
            UUID id = object.entity().getUniqueId();
            PlaybackInfo stopped = tracked.playbacks().infoOf(event);
            Function<PlaybackInfo, Status> statusOf =
                    info -> Clip.rankOf(info) < Clip.rankOf(stopped) ? Status.UNCOVERED : Status.KNOWN;
            for (Bridge bridge : running()) {
                contain(() -> {
                    if (bridge.hasAnyModel(id)) {
                        List<Clip> playing = isEnabled ? Clip.playingOn(tracked, statusOf, 0) : List.of();
                        bridge.stop(id, stopped.id(), Clip.nameOf(stopped.animation()), playing);
                    }
                });
            }
        }
    }

    private boolean addModel(TrackedEntity tracked, Entity entity) throws ReflectiveOperationException {
        String model = wantedModel(tracked);
        return model != null && !tracked.hasLeft() && OwnedModels.add(model, entity, running());
    }

    private void show(
            @Nullable TrackedEntity tracked, Entity entity, Function<PlaybackInfo, Status> statusOf, int lateTicks) {
        if (isEnabled && tracked != null) {
            for (Bridge bridge : running()) {
                contain(() -> {
                    if (bridge.hasAnyModel(entity.getUniqueId())) {
                        bridge.show(entity.getUniqueId(), Clip.playingOn(tracked, statusOf, lateTicks));
                    }
                });
            }
        }
    }

    private @Nullable String wantedModel(@Nullable TrackedEntity tracked) {
        return isEnabled && tracked != null ? tracked.modelChoice().shown() : null;
    }

    private @Nullable TrackedEntity find(Entity entity) {
        return service.entities().find(EntityKey.of(entity));
    }

    private List<Bridge> running() {
        return bridges.entrySet().stream()
                .filter(entry -> entry.getKey().isEnabled())
                .map(Map.Entry::getValue)
                .toList();
    }

    private void contain(Work work) {
        try {
            work.run();
        } catch (ReflectiveOperationException | RuntimeException | LinkageError failure) {
            Throwable cause =
                    failure instanceof InvocationTargetException thrown ? thrown.getTargetException() : failure;
            service.problems().failed("The bridge to a model plugin", cause);
        }
    }
}
