package dev.cueline.plugin.backend;

import dev.cueline.Definition;
import dev.cueline.Owner;
import dev.cueline.Registration;
import dev.cueline.Report;
import dev.cueline.Subscription;
import dev.cueline.api.ActionStage;
import dev.cueline.api.AnimationDefinition;
import dev.cueline.api.AnimationKeyframe;
import dev.cueline.api.AnimationListener;
import dev.cueline.api.AnimationRegistration;
import dev.cueline.api.Animator;
import dev.cueline.api.CuelineResult;
import dev.cueline.api.FailureKind;
import dev.cueline.api.internal.AnimationDraft;
import dev.cueline.api.internal.Backend;
import dev.cueline.api.internal.EnableCallbacks;
import dev.cueline.api.internal.RefusedRegistration;
import dev.cueline.api.internal.RefusingAnimator;
import dev.cueline.host.AnimationService;
import dev.cueline.host.actions.CustomStages;
import dev.cueline.plugin.world.BlockObject;
import dev.cueline.plugin.world.BukkitObject;
import dev.cueline.plugin.world.EntityObject;
import dev.cueline.plugin.world.Platform;
import java.nio.file.Path;
import java.util.Collection;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Objects;
import java.util.OptionalDouble;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.concurrent.atomic.AtomicReference;
import java.util.function.BooleanSupplier;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.function.Predicate;
import java.util.function.Supplier;
import java.util.stream.Stream;
import org.bukkit.block.Block;
import org.bukkit.entity.Entity;
import org.bukkit.plugin.Plugin;
import org.jspecify.annotations.Nullable;

/** Serves {@code CuelineApi}, and keeps what each plugin owns. */
public final class ApiBackend implements Backend {
    private final Platform platform;
    private final AnimationService service;
    private final BukkitEvents events;
    private final Map<Plugin, Client> clients = new ConcurrentHashMap<>();

    /** A plugin that has used the API. */
    private record Client(
            Owner owner,
            KeyframeLambdas lambdas,
            AtomicReference<@Nullable Runnable> rebuildCallback,
            List<Runnable> rebuildListeners) {}

    private record Accepted(String definitionId, List<String> warnings, BooleanSupplier isActive, Runnable removal)
            implements AnimationRegistration {
        Accepted(String definitionId, BooleanSupplier isActive, Runnable removal) {
            this(definitionId, List.of(), isActive, removal);
        }

        @Override
        public String reasonKey() {
            return "";
        }

        @Override
        public boolean active() {
            return isActive.getAsBoolean();
        }

        @Override
        public void close() {
            removal.run();
        }
    }

    public ApiBackend(Platform platform, AnimationService service) {
        this.platform = platform;
        this.service = service;
        events = new BukkitEvents(platform.server, service.owner(), service.poses());
        service.actions().setPlayFilter(BukkitEvents::allowsAction);
    }

    /** Once the API is installed: takes up the stages, event listeners and callbacks that plugins already have. */
    public void resume() {
        for (PluginStage stage : PluginStage.ofEnabledPlugins()) {
            as(stage.plugin, client -> CuelineResult.success(stage.install(service.stages(), client.owner)));
        }
        events.subscribeIfHeard();
        EnableCallbacks.ofEnabledPlugins().forEach(this::run);
    }

    @Override
    public void run(EnableCallbacks.Callback callback) {
        contain("The callback of " + callback.owner().getName(), callback.body());
    }

    private void contain(String culprit, Runnable callback) {
        try {
            callback.run();
        } catch (RuntimeException | LinkageError failure) {
            service.problems().failed(culprit, failure);
        }
    }

    @Override
    public void startCallingEvents() {
        events.subscribe();
    }

    private <T> CuelineResult<T> as(@Nullable Plugin plugin, Function<Client, CuelineResult<T>> call) {
        if (plugin == null) {
            return CuelineResult.failure(FailureKind.INVALID_INPUT, "animation.owner_required", "the owner is null");
        }
        if (!plugin.isEnabled()) {
            return CuelineResult.failure(
                    FailureKind.REJECTED, "animation.owner_disabled", plugin.getName() + " is disabled");
        }
        return Outcomes.attempt(() -> call.apply(clients.computeIfAbsent(plugin, this::newClient)));
    }

    private Client newClient(Plugin plugin) {
        Owner owner = service.engine().createOwner(plugin.getName());
        return new Client(
                owner,
                new KeyframeLambdas(service.stages(), owner),
                new AtomicReference<>(),
                new CopyOnWriteArrayList<>());
    }

    private AnimationRegistration register(@Nullable Plugin plugin, Function<Client, AnimationRegistration> call) {
        CuelineResult<AnimationRegistration> result = as(plugin, client -> CuelineResult.success(call.apply(client)));
        if (plugin != null && result.failureKind() == FailureKind.INVALID_INPUT) {
            service.problems().warnOnce("A registration by " + plugin.getName() + " was refused: " + result.message());
        }
        return result.optionalValue().orElseGet(() -> new RefusedRegistration(result.reasonKey()));
    }

    @Override
    public AnimationRegistration registerAnimation(@Nullable Plugin plugin, @Nullable AnimationDefinition definition) {
        return register(plugin, client -> {
            if (definition == null || !definition.valid()) {
                return new RefusedRegistration("animation.definition_invalid");
            }
            List<String> lines = definition.keyframes().stream()
                    .map(AnimationKeyframe::actionLine)
                    .toList();
            return define(
                    client, definition.id(), Conversions.definition(definition), lines, client.lambdas.new Group());
        });
    }

    @Override
    public AnimationRegistration registerDraft(@Nullable Plugin plugin, AnimationDraft draft) {
        return register(plugin, client -> {
            String id = normalised(draft.id);
            if (id.isEmpty()) {
                return new RefusedRegistration("animation.definition_invalid");
            }
            if (draft.hasStrayKeyframePart) {
                throw new IllegalArgumentException(
                        "in `" + id + "`, run, molang and repeatEvery must follow a keyframe");
            }
            KeyframeLambdas.Group lambdas = client.lambdas.new Group();
            try {
                List<String> lines =
                        draft.keyframes.stream().map(lambdas::lineOf).toList();
                return define(client, id, Conversions.definition(id, draft, lines), lines, lambdas);
            } catch (RuntimeException refusal) {
                lambdas.remove();
                throw refusal;
            }
        });
    }

    private AnimationRegistration define(
            Client client, String id, Definition definition, List<String> lines, KeyframeLambdas.Group lambdas) {
        Registration registration = client.owner.register(definition);
        client.lambdas.adopt(id, lambdas);
        service.problems().warnOnce(registration.report());
        service.commands().trust(client.owner, id, Set.copyOf(lines));
        return new Accepted(id, Conversions.lines(registration.report()), registration::isActive, () -> {
            registration.close();
            client.lambdas.retire(id, lambdas);
        });
    }

    private static String normalised(@Nullable String id) {
        return id == null ? "" : id.trim().toLowerCase(Locale.ROOT);
    }

    @Override
    public List<String> animationIds() {
        return names(service.engine()::animationIds);
    }

    @Override
    public List<String> modelNames() {
        return names(service.engine()::modelNames);
    }

    @Override
    public List<String> controllerIds() {
        return names(service.engine()::controllerIds);
    }

    private static List<String> names(Supplier<List<String>> call) {
        return Outcomes.orElse(call, List.of());
    }

    @Override
    public OptionalDouble durationTicks(@Nullable Plugin plugin, @Nullable String animation) {
        CuelineResult<Double> found = as(
                plugin,
                client -> CuelineResult.success(client.owner
                        .animation(Objects.requireNonNull(animation))
                        .durationTicks()));
        return found.optionalValue().map(OptionalDouble::of).orElse(OptionalDouble.empty());
    }

    @Override
    public CuelineResult<List<String>> loadFiles(@Nullable Plugin plugin, @Nullable Path path) {
        return as(plugin, client -> {
            Report report = service.load(client.owner, Objects.requireNonNull(path, "the path is null"));
            List<String> lines = Conversions.lines(report);
            return report.hasErrors()
                    ? CuelineResult.failure(
                            FailureKind.INVALID_INPUT, "animation.files_invalid", String.join("\n", lines))
                    : CuelineResult.success(lines);
        });
    }

    @Override
    public Animator animator(@Nullable Plugin plugin, @Nullable Entity entity) {
        return animatorOf(plugin, entity == null ? null : new EntityObject(platform, entity));
    }

    @Override
    public Animator blockAnimator(@Nullable Plugin plugin, @Nullable Block block) {
        return animatorOf(plugin, block == null ? null : new BlockObject(platform, block));
    }

    private Animator animatorOf(@Nullable Plugin plugin, @Nullable BukkitObject object) {
        CuelineResult<Animator> result = as(
                plugin,
                client -> object == null
                        ? CuelineResult.failure(
                                FailureKind.INVALID_INPUT, "animation.entity_required", "the entity or block is null")
                        : CuelineResult.success(new ApiAnimator(service, client.owner, object)));
        return result.optionalValue().orElseGet(() -> new RefusingAnimator(result));
    }

    @Override
    public AnimationRegistration addListener(@Nullable Plugin plugin, @Nullable AnimationListener listener) {
        return register(plugin, client -> {
            if (listener == null) {
                return new RefusedRegistration("animation.listener_invalid");
            }
            Subscription subscription = client.owner.addListener(new ApiListener(listener, service.poses()));
            return new Accepted("", subscription::isActive, subscription::close);
        });
    }

    @Override
    public AnimationRegistration registerStage(@Nullable Plugin plugin, @Nullable ActionStage stage) {
        return register(plugin, client -> {
            String id = stage == null ? "" : normalised(stage.id());
            if (stage == null || !CustomStages.isCustomName(id)) {
                return new RefusedRegistration("action.register.invalid_id");
            }
            CustomStages.Entry entry = service.stages().add(client.owner, id, PluginStage.action(stage::execute));
            return entry == null
                    ? new RefusedRegistration("action.register.duplicate_id")
                    : new Accepted(id, () -> entry.isActive() && client.owner.isActive(), entry::remove);
        });
    }

    @Override
    public AnimationRegistration registerAction(
            @Nullable Plugin plugin, @Nullable String id, @Nullable Consumer<ActionStage.Invocation> action) {
        return registerLasting(plugin, id, action == null ? null : PluginStage.action(action));
    }

    @Override
    public AnimationRegistration registerSource(
            @Nullable Plugin plugin,
            @Nullable String id,
            @Nullable Function<ActionStage.Invocation, ? extends Collection<?>> source) {
        return registerLasting(plugin, id, source == null ? null : PluginStage.source(source));
    }

    @Override
    public AnimationRegistration registerGate(
            @Nullable Plugin plugin, @Nullable String id, @Nullable Predicate<ActionStage.Invocation> gate) {
        return registerLasting(plugin, id, gate == null ? null : PluginStage.gate(gate));
    }

    private AnimationRegistration registerLasting(
            @Nullable Plugin plugin, @Nullable String id, CustomStages.@Nullable Body body) {
        return register(plugin, client -> {
            if (body == null || !CustomStages.isCustomName(normalised(id))) {
                return new RefusedRegistration("action.register.invalid_id");
            }
            PluginStage stage = new PluginStage(Objects.requireNonNull(plugin), normalised(id), body);
            return stage.install(service.stages(), client.owner)
                    ? stage
                    : new RefusedRegistration("action.register.duplicate_id");
        });
    }

    @Override
    public boolean setRebuildCallback(@Nullable Plugin plugin, @Nullable Runnable callback) {
        return callback != null
                && as(plugin, client -> CuelineResult.success(client.rebuildCallback.getAndSet(callback)))
                        .isSuccess();
    }

    @Override
    public AnimationRegistration addRebuildListener(@Nullable Plugin plugin, @Nullable Runnable listener) {
        return register(plugin, client -> {
            if (listener == null) {
                return new RefusedRegistration("animation.listener_invalid");
            }
            @SuppressWarnings("UnnecessaryMethodReference") // A listener added twice has two registrations.
            Runnable entry = listener::run;
            List<Runnable> listeners = client.rebuildListeners;
            listeners.add(entry);
            return new Accepted(
                    "", () -> client.owner.isActive() && listeners.contains(entry), () -> listeners.remove(entry));
        });
    }

    public void rebuildStages() {
        service.stages()
                .rebuild(() -> clients.values()
                        .forEach(client -> Stream.concat(
                                        Stream.ofNullable(client.rebuildCallback.get()),
                                        client.rebuildListeners.stream())
                                .forEach(callback ->
                                        contain("A rebuild listener of " + client.owner.name(), callback))));
    }

    /** The client stays until its listeners have heard their last, so that what they call finds a revoked owner. */
    public void revoke(Plugin plugin) {
        Client client = clients.get(plugin);
        if (client != null) {
            service.revoke(client.owner);
            clients.remove(plugin);
        }
        PluginStage.forgetAll(plugin);
        EnableCallbacks.remove(plugin);
    }
}
