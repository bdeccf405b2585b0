package dev.cueline.plugin;

import dev.cueline.Fact;
import dev.cueline.Owner;
import dev.cueline.PlayResult;
import dev.cueline.Rejection;
import dev.cueline.Report;
import dev.cueline.StateOptions;
import dev.cueline.Value;
import dev.cueline.api.AnimationPlayback;
import dev.cueline.api.AnimationPlaybackHandle;
import dev.cueline.api.Animator;
import dev.cueline.api.CuelineResult;
import dev.cueline.api.FailureKind;
import dev.cueline.api.PlayRequest;
import dev.cueline.host.Context;
import dev.cueline.host.Director;
import dev.cueline.host.Performer;
import dev.cueline.host.Take;
import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/** One owner's access to one body. */
record ApiAnimator(Director director, Owner owner, WorldBody body) implements Animator {
    @Override
    public CuelineResult<AnimationPlaybackHandle> play(PlayRequest request) {
        return Outcomes.attempt(() -> {
            Context context = Conversions.context(body.platform, owner, request.context());
            return director.edit(body, performer -> {
                PlayResult result = performer.play(context, request.animation(), Conversions.options(request));
                if (!result.isStarted()) {
                    return result.rejection().orElseThrow() == Rejection.LOWER_PRIORITY
                            ? CuelineResult.failure(
                                    FailureKind.REJECTED,
                                    "animation.conflict_lower_priority",
                                    "an animation of higher priority is playing")
                            : CuelineResult.failure(
                                    FailureKind.REJECTED,
                                    "animation.conflict_rejected",
                                    "an animation of equal priority is playing");
                }
                return CuelineResult.success(new ApiHandle(
                        performer.idOf(result.playback().id()),
                        request.animation().trim().toLowerCase(Locale.ROOT),
                        result.playback()));
            });
        });
    }

    @Override
    public boolean stop(@Nullable String animation) {
        return read(
                        performer -> animation == null || animation.isBlank()
                                ? owner.stopAll(performer.actor())
                                : owner.stop(performer.actor(), animation),
                        0)
                > 0;
    }

    @Override
    public CuelineResult<List<String>> attach(String controller, @Nullable String model) {
        return rebind(performer -> performer.attach(owner, controller, model));
    }

    @Override
    public boolean detach() {
        return read(performer -> director.edit(body, Performer::detach), false);
    }

    @Override
    public CuelineResult<List<String>> setModel(String model) {
        return rebind(performer -> performer.setModel(owner, model));
    }

    @Override
    public CuelineResult<List<String>> remapClip(String state, @Nullable String clip) {
        return rebind(performer -> performer.remapClip(state, clip));
    }

    @Override
    public CuelineResult<Void> setState(String layer, String state, double speed, int cancelOnMoveAfterTicks) {
        return change(performer -> {
            StateOptions options = StateOptions.DEFAULT.withSpeed(speed);
            performer
                    .actor()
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
                performer -> {
                    Map<String, String> states = new LinkedHashMap<>();
                    performer
                            .actor()
                            .states()
                            .forEach(layer -> layer.state().ifPresent(state -> states.put(layer.layer(), state)));
                    return Collections.unmodifiableMap(states);
                },
                Map.of());
    }

    @Override
    public List<AnimationPlayback> playing() {
        return read(
                performer -> performer.actor().playing().stream()
                        .<AnimationPlayback>map(it -> new ApiPlayback(new Take(
                                performer.idOf(it.playbackId()),
                                it.animation(),
                                it.layer().orElse(null),
                                it.loopMode(),
                                it.speed(),
                                it.weight(),
                                0,
                                it.positionTicks())))
                        .toList(),
                List.of());
    }

    @Override
    public CuelineResult<Void> setVariable(String name, @Nullable Object value) {
        return change(performer -> performer.setVariable(name, Conversions.value(value)));
    }

    @Override
    public @Nullable Object variable(String name) {
        Value value = read(performer -> performer.actor().variable(name), Value.UNSET);
        return value.isSet() ? value.text().map(Object.class::cast).orElseGet(() -> (double) value.number()) : null;
    }

    @Override
    public CuelineResult<Void> setFact(String name, @Nullable Object value) {
        return change(performer -> performer.setFact(owner, Fact.named(name), Conversions.value(value)));
    }

    /** Makes no performer for a body that has none. */
    private <T> T read(Function<Performer, T> call, T absent) {
        Performer performer = director.find(body.key());
        return performer == null || !owner.isActive() ? absent : Outcomes.orElse(() -> call.apply(performer), absent);
    }

    private CuelineResult<List<String>> rebind(Function<Performer, Report> call) {
        return ifActive(() -> CuelineResult.success(Conversions.lines(director.edit(body, call))));
    }

    private CuelineResult<Void> change(Consumer<Performer> call) {
        return ifActive(() -> {
            director.change(body, call);
            return CuelineResult.success(null);
        });
    }

    private <T> CuelineResult<T> ifActive(Supplier<CuelineResult<T>> call) {
        return owner.isActive() || director.engine().isClosed()
                ? Outcomes.attempt(call)
                : CuelineResult.failure(
                        FailureKind.REJECTED, "animation.owner_disabled", owner.name() + " was disabled");
    }
}
