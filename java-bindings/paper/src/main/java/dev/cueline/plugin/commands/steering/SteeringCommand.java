package dev.cueline.plugin.commands.steering;

import dev.cueline.api.Animator;
import dev.cueline.api.CuelineResult;
import dev.cueline.api.FailureKind;
import dev.cueline.host.AnimationService;
import dev.cueline.plugin.backend.ApiAnimator;
import dev.cueline.plugin.commands.calls.Call;
import dev.cueline.plugin.commands.calls.Subcommand;
import java.util.List;
import java.util.function.Function;
import java.util.stream.Stream;

/** A subcommand that does one thing to each of its targets, and says for how many that worked. */
abstract class SteeringCommand extends Subcommand {
    private final AnimationService service;

    SteeringCommand(AnimationService service, String name, String... parameters) {
        super(name, parameters);
        this.service = service;
    }

    final void steer(Call call, Function<Animator, CuelineResult<?>> action) {
        List<CuelineResult<?>> results = call.targets().stream()
                .<CuelineResult<?>>map(target -> action.apply(new ApiAnimator(service, service.owner(), target)))
                .toList();
        results.stream().flatMap(SteeringCommand::remarks).distinct().forEach(call.sender()::sendMessage);
        long done = results.stream().filter(CuelineResult::isSuccess).count();
        call.sender().sendMessage("Done for " + done + " of " + results.size() + ".");
    }

    private static Stream<String> remarks(CuelineResult<?> result) {
        if (result.optionalValue().orElse(null) instanceof List<?> warnings) {
            return warnings.stream().flatMap(warning -> warning.toString().lines());
        }
        return result.isFailure() ? Stream.of("Refused: " + result.message()) : Stream.empty();
    }

    static CuelineResult<Void> outcome(boolean isDone, String otherwise) {
        return isDone ? CuelineResult.success(null) : CuelineResult.failure(FailureKind.NOT_FOUND, "", otherwise);
    }
}
