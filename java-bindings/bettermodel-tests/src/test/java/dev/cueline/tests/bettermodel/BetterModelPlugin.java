package dev.cueline.tests.bettermodel;

import com.destroystokyo.paper.event.entity.EntityJumpEvent;
import java.lang.reflect.Field;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.UUID;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.concurrent.ScheduledThreadPoolExecutor;
import java.util.function.Consumer;
import java.util.function.Supplier;
import kr.toxicity.model.api.BetterModel;
import kr.toxicity.model.api.BetterModelConfig;
import kr.toxicity.model.api.BetterModelEventBus;
import kr.toxicity.model.api.BetterModelLogger;
import kr.toxicity.model.api.BetterModelPlatform;
import kr.toxicity.model.api.bukkit.platform.BukkitAdapter;
import kr.toxicity.model.api.bukkit.platform.BukkitEntity;
import kr.toxicity.model.api.config.DebugConfig;
import kr.toxicity.model.api.data.renderer.ModelRenderer;
import kr.toxicity.model.api.entity.BaseEntity;
import kr.toxicity.model.api.entity.BasePlayer;
import kr.toxicity.model.api.event.ModelEvent;
import kr.toxicity.model.api.event.ModelEventApplication;
import kr.toxicity.model.api.event.ModelEventListener;
import kr.toxicity.model.api.manager.ModelManager;
import kr.toxicity.model.api.manager.PlayerManager;
import kr.toxicity.model.api.manager.SkinManager;
import kr.toxicity.model.api.nms.NMS;
import kr.toxicity.model.api.nms.PlayerChannelHandler;
import kr.toxicity.model.api.platform.PlatformAdapter;
import kr.toxicity.model.api.platform.PlatformItemStack;
import kr.toxicity.model.api.platform.PlatformLocation;
import kr.toxicity.model.api.platform.PlatformPlayer;
import kr.toxicity.model.api.tracker.EntityTracker;
import kr.toxicity.model.api.tracker.EntityTrackerRegistry;
import kr.toxicity.model.api.tracker.Tracker;
import kr.toxicity.model.api.tracker.TrackerExtraAnimation;
import org.bukkit.entity.Entity;
import org.bukkit.entity.Player;
import org.bukkit.event.EventHandler;
import org.bukkit.event.EventPriority;
import org.bukkit.event.Listener;
import org.bukkit.event.entity.EntityDamageEvent;
import org.bukkit.event.entity.EntityDeathEvent;
import org.bukkit.event.entity.EntityRemoveEvent;
import org.bukkit.plugin.java.JavaPlugin;

/**
 * What BetterModel's API jar leaves to its plugin: a platform that sends no packets, an event bus, and the listeners
 * that play its built-in animations. The registries, trackers, bones and animation state are BetterModel's own.
 */
final class BetterModelPlugin extends JavaPlugin implements Listener {
    private static final ScheduledThreadPoolExecutor TIMER = takeOverTimer();

    /** The names of the clips whose script has run. */
    final List<String> scripts = new CopyOnWriteArrayList<>();

    private final Map<String, ModelRenderer> models = new HashMap<>();
    private final Map<UUID, String> savedModels = new ConcurrentHashMap<>();
    private final Set<UUID> seen = ConcurrentHashMap.newKeySet();
    private final PlatformPlayer viewer = Stubs.of(PlatformPlayer.class, Map.of("uuid", UUID.randomUUID()));
    private final List<String> failures = new ArrayList<>();

    private static final class EventBus implements BetterModelEventBus {
        private final List<Consumer<ModelEvent>> subscribers = new CopyOnWriteArrayList<>();

        @Override
        public <T extends ModelEvent> ModelEventListener subscribe(
                ModelEventApplication application, Class<T> type, Consumer<T> consumer) {
            subscribers.add(event -> {
                if (application.isEnabled() && type.isInstance(event)) {
                    consumer.accept(type.cast(event));
                }
            });
            return ModelEventListener.NONE;
        }

        @Override
        public <T extends ModelEvent> Result call(Class<? extends T> type, Supplier<T> supplier) {
            T event = supplier.get();
            subscribers.forEach(subscriber -> subscriber.accept(event));
            return Result.SUCCESS;
        }
    }

    /** Leaves the trackers' pool without threads, so that their timers run only in {@link #tick}. */
    private static ScheduledThreadPoolExecutor takeOverTimer() {
        try {
            Field field = Tracker.class.getDeclaredField("EXECUTOR");
            field.setAccessible(true);
            ScheduledThreadPoolExecutor timer = (ScheduledThreadPoolExecutor) field.get(null);
            timer.setThreadFactory(task -> null);
            return timer;
        } catch (ReflectiveOperationException failure) {
            throw new LinkageError("BetterModel's timer has moved", failure);
        }
    }

    @Override
    public void onEnable() {
        PlayerChannelHandler channel =
                Stubs.of(PlayerChannelHandler.class, Map.of("uuid", viewer.uuid(), "player", viewer));
        Stubs.Answer channelOf =
                arguments -> arguments[0] instanceof UUID id && !id.equals(viewer.uuid()) ? null : channel;
        Stubs.Answer model = arguments -> models.get((String) arguments[0]);
        Stubs.Answer adapt = arguments -> baseOf(((BukkitEntity) arguments[0]).source());
        Stubs.Answer warn = arguments -> {
            failures.add(List.of((Object[]) arguments[0]).toString());
            return null;
        };
        PlatformItemStack air = Stubs.of(PlatformItemStack.class, Map.of("isAir", true));
        BetterModel.register(Stubs.of(
                BetterModelPlatform.class,
                Map.of(
                        "config", Stubs.of(BetterModelConfig.class, Map.of("debug", DebugConfig.DEFAULT)),
                        "logger", Stubs.of(BetterModelLogger.class, Map.of("warn", warn)),
                        "skinManager", Stubs.of(SkinManager.class, Map.of("complete", new CompletableFuture<>())),
                        "eventBus", new EventBus(),
                        "nms", Stubs.of(NMS.class, Map.of("adapt", adapt)),
                        "modelManager", Stubs.of(ModelManager.class, Map.of("model", model)),
                        "playerManager", Stubs.of(PlayerManager.class, Map.of("player", channelOf)),
                        "adapter",
                                Stubs.of(
                                        PlatformAdapter.class,
                                        Map.of("air", air, "isTickThread", true, "isRegionSafe", true)))));
        getServer().getPluginManager().registerEvents(this, this);
    }

    @Override
    public void onDisable() {
        EntityTrackerRegistry.registries(EntityTrackerRegistry::close);
        TIMER.getQueue().clear();
    }

    private BaseEntity baseOf(Entity entity) {
        UUID id = entity.getUniqueId();
        PlatformLocation location = Stubs.of(PlatformLocation.class, Map.of());
        BukkitEntity wrapped = new BukkitEntity(entity) {
            @Override
            public PlatformLocation location() {
                return location;
            }
        };
        Object platform = entity instanceof Player
                ? Stubs.of(PlatformPlayer.class, Map.of("uuid", id, "location", location))
                : wrapped;
        Stubs.Answer modelData = arguments ->
                arguments == null ? savedModels.get(id) : savedModels.compute(id, (key, old) -> (String) arguments[0]);
        Class<? extends BaseEntity> kind = entity instanceof Player ? BasePlayer.class : BaseEntity.class;
        return Stubs.of(
                kind,
                Map.of(
                        "uuid",
                        id,
                        "id",
                        id.hashCode(),
                        "platform",
                        platform,
                        "scale",
                        1.0,
                        "modelData",
                        modelData,
                        "passengerPosition",
                        (Stubs.Answer) arguments -> arguments[0],
                        "trackedBy",
                        (Stubs.Answer)
                                arguments -> seen.stream().filter(id::equals).map(any -> viewer)));
    }

    void load(String model) {
        models.put(model, Models.create(model, scripts::add));
    }

    /** Puts a model on an entity, as a third plugin would. */
    void addModel(Entity entity, String model) {
        BetterModel.model(model).orElseThrow().getOrCreate(BukkitAdapter.adapt(entity));
    }

    /** Closes and forgets an entity's models, as BetterModel does when a player has died. */
    void dropModels(Entity entity) {
        BetterModel.registry(entity.getUniqueId()).ifPresent(EntityTrackerRegistry::close);
        savedModels.remove(entity.getUniqueId());
    }

    /** Has a player see the entity from now on. */
    void watch(Entity entity) {
        seen.add(entity.getUniqueId());
        BetterModel.registry(entity.getUniqueId()).ifPresent(registry -> registry.spawn(viewer));
    }

    List<EntityTracker> trackersOf(Entity entity) {
        return BetterModel.registry(entity.getUniqueId())
                .map(registry -> List.copyOf(registry.trackers()))
                .orElse(List.of());
    }

    /** Runs each tracker's timer for the length of a server tick. */
    void tick() {
        for (int frame = 0; frame < Tracker.MINECRAFT_TICK_MULTIPLIER; frame++) {
            for (Runnable timer : List.copyOf(TIMER.getQueue())) {
                TIMER.remove(timer);
                timer.run();
                // A tracker that closes interrupts the thread that runs its timer.
                Thread.interrupted();
            }
        }
        if (!failures.isEmpty()) {
            throw new AssertionError(failures);
        }
    }

    @EventHandler(priority = EventPriority.MONITOR)
    public void onDamage(EntityDamageEvent event) {
        trackersOf(event.getEntity()).forEach(tracker -> tracker.animate(TrackerExtraAnimation.DAMAGE));
    }

    @EventHandler(priority = EventPriority.MONITOR)
    public void onJump(EntityJumpEvent event) {
        trackersOf(event.getEntity()).forEach(tracker -> tracker.animate(TrackerExtraAnimation.JUMP));
    }

    @EventHandler(priority = EventPriority.MONITOR)
    public void onDeath(EntityDeathEvent event) {
        trackersOf(event.getEntity()).forEach(tracker -> tracker.animate(TrackerExtraAnimation.DEATH));
    }

    /** Closes the models of an entity that has left, and keeps them in its saved data. */
    @EventHandler(priority = EventPriority.MONITOR)
    public void onRemove(EntityRemoveEvent event) {
        if (trackersOf(event.getEntity()).stream().noneMatch(Tracker::forRemoval)) {
            BetterModel.registry(event.getEntity().getUniqueId())
                    .ifPresent(registry -> registry.close(Tracker.CloseReason.DESPAWN));
        }
    }
}
