package dev.cueline.plugin.backend;

import dev.cueline.Fact;
import dev.cueline.Owner;
import dev.cueline.PlayOptions;
import dev.cueline.PlayResult;
import dev.cueline.Playback;
import dev.cueline.Rejection;
import dev.cueline.Report;
import dev.cueline.StateOptions;
import dev.cueline.StopReason;
import dev.cueline.Value;
import dev.cueline.api.AnimationPlayback;
import dev.cueline.api.AnimationPlaybackHandle;
import dev.cueline.api.Animator;
import dev.cueline.api.CuelineResult;
import dev.cueline.api.FailureKind;
import dev.cueline.api.PlayRequest;
import dev.cueline.api.event.AnimationPrePlayEvent.Cause;
import dev.cueline.api.pose.AnimationPose;
import dev.cueline.host.AnimationService;
import dev.cueline.host.config.LevelOfDetail;
import dev.cueline.host.tracking.PlaybackContext;
import dev.cueline.host.tracking.PlaybackInfo;
import dev.cueline.host.tracking.TrackedEntity;
import dev.cueline.plugin.world.BukkitObject;
import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Objects;
import java.util.concurrent.CompletableFuture;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/** One owner's access to one object. */
public record ApiAnimator(AnimationService service, Owner owner, BukkitObject object) implements Animator {
    @Override
    public CuelineResult<AnimationPlaybackHandle> play(PlayRequest request) {
        return command(request, false);
    }

    @Override
    public CuelineResult<AnimationPlaybackHandle> queue(PlayRequest request) {
        return command(request, true);
    }

    private CuelineResult<AnimationPlaybackHandle> command(PlayRequest request, boolean isQueued) {
        return Outcomes.attempt(() -> {
            PlaybackContext context = Conversions.context(object.platform, owner, request.context());
            PlayOptions options = Conversions.options(request);
            String definitionId = request.animation().trim().toLowerCase(Locale.ROOT);
            Cause cause = owner == service.owner() ? Cause.COMMAND : Cause.API;
            if (owner.isActive() && !BukkitEvents.allows(object, request, cause, isQueued)) {
                return CuelineResult.failure(FailureKind.REJECTED, "animation.cancelled", "a plugin cancelled it");
            }
            CompletableFuture<String> ending = new CompletableFuture<>();
            Consumer<@Nullable StopReason> onEnd =
                    reason -> ending.complete(reason == null ? "dropped" : Conversions.word(reason));
            return service.entities().edit(object, tracked -> {
                Playback playback;
                if (isQueued) {
                    playback = tracked.queue(context, request.animation(), options, onEnd);
                } else {
                    PlayResult result = tracked.play(context, request.animation(), options, onEnd);
                    if (!result.isStarted()) {
                        return failure(result.rejection().orElseThrow());
                    }
                    playback = result.playback();
                }
                return CuelineResult.success(new ApiHandle(definitionId, playback, tracked.playbacks(), ending));
            });
        });
    }

    private static CuelineResult<AnimationPlaybackHandle> failure(Rejection rejection) {
        return rejection == Rejection.LOWER_PRIORITY
                ? CuelineResult.failure(
                        FailureKind.REJECTED,
                        "animation.conflict_lower_priority",
                        "an animation of higher priority is playing")
                : CuelineResult.failure(
                        FailureKind.REJECTED,
                        "animation.conflict_rejected",
                        "an animation of equal priority is playing");
    }

    @Override
    public boolean stop(@Nullable String animation) {
        return read(
                        tracked -> animation == null || animation.isBlank()
                                ? owner.stopAll(tracked.actor())
                                : owner.stop(tracked.actor(), animation),
                        0)
                > 0;
    }

    @Override
    public CuelineResult<List<String>> attach(String controller, @Nullable String model) {
        return rebind(tracked -> tracked.attach(owner, controller, model));
    }

    @Override
    public boolean detach() {
        return read(tracked -> service.entities().edit(object, TrackedEntity::detach), false);
    }

    @Override
    public CuelineResult<List<String>> setModel(String model) {
        return rebind(tracked -> tracked.setModel(owner, model));
    }

    @Override
    public CuelineResult<List<String>> remapClip(String state, @Nullable String clip) {
        return rebind(tracked -> tracked.remapClip(state, clip));
    }

    @Override
    public CuelineResult<Void> setState(String layer, String state, double speed, int cancelOnMoveAfterTicks) {
        return change(tracked -> {
            StateOptions options = StateOptions.DEFAULT.withSpeed(speed);
            tracked.actor()
                    .setState(
                            layer,
                            state,
                            cancelOnMoveAfterTicks < 0
                                    ? options
                                    : options.withCancelOnMove(cancelOnMoveAfterTicks, false));
        });
    }

    @Override
    public Map<String, String> states() {
        return read(
                tracked -> {
                    Map<String, String> states = new LinkedHashMap<>();
                    tracked.actor()
                            .states()
                            .forEach(layer -> layer.state().ifPresent(state -> states.put(layer.layer(), state)));
                    return Collections.unmodifiableMap(states);
                },
                Map.of());
    }

    @Override
    public List<AnimationPlayback> playing() {
        return read(
                tracked -> tracked.actor().playing().stream()
                        .<AnimationPlayback>map(it -> ApiPlayback.ofSnapshot(
                                new PlaybackInfo(tracked.playbacks().idOf(it.playbackId()), it),
                                service.poses(),
                                tracked))
                        .toList(),
                List.of());
    }

    @Override
    public CuelineResult<Void> setVariable(String name, @Nullable Object value) {
        return change(tracked -> tracked.setVariable(name, Conversions.value(value)));
    }

    @Override
    public @Nullable Object variable(String name) {
        Value value = read(tracked -> tracked.actor().variable(name), Value.UNSET);
        return value.isSet() ? value.text().map(Object.class::cast).orElseGet(() -> (double) value.number()) : null;
    }

    @Override
    public CuelineResult<Void> setFact(String name, @Nullable Object value) {
        return change(tracked -> tracked.setFact(owner, Fact.named(name), Conversions.value(value)));
    }

    @Override
    public CuelineResult<Void> setLevelOfDetail(double distanceBlocks, int periodTicks) {
        return change(tracked -> tracked.setLevelOfDetail(new LevelOfDetail(distanceBlocks, periodTicks)));
    }

    @Override
    public CuelineResult<Void> setPersistent(boolean isPersistent) {
        return ifActive(() -> {
            service.persistence().set(object, isPersistent);
            return CuelineResult.success(null);
        });
    }

    @Override
    public CuelineResult<byte[]> save() {
        return ifActive(() -> CuelineResult.success(
                service.entities().edit(object, tracked -> tracked.actor().save())));
    }

    @Override
    public CuelineResult<List<String>> restore(byte[] saved) {
        return rebind(tracked -> tracked.restore(owner, Objects.requireNonNull(saved, "the saved bytes are null")));
    }

    @Override
    public AnimationPose pose() {
        return new ApiPose(() -> service.poses().of(object));
    }

    /** Makes no tracked entity for an object that has none. */
    private <T> T read(Function<TrackedEntity, T> call, T absent) {
        TrackedEntity tracked = service.entities().find(object.key());
        return tracked == null || !owner.isActive() ? absent : Outcomes.orElse(() -> call.apply(tracked), absent);
    }

    private CuelineResult<List<String>> rebind(Function<TrackedEntity, Report> call) {
        return ifActive(
                () -> CuelineResult.success(Conversions.lines(service.entities().edit(object, call))));
    }

    private CuelineResult<Void> change(Consumer<TrackedEntity> call) {
        return ifActive(() -> {
            service.entities().change(object, call);
            return CuelineResult.success(null);
        });
    }

    private <T> CuelineResult<T> ifActive(Supplier<CuelineResult<T>> call) {
        return owner.isActive() || service.engine().isClosed()
                ? Outcomes.attempt(call)
                : CuelineResult.failure(
                        FailureKind.REJECTED, "animation.owner_disabled", owner.name() + " was disabled");
    }
}
