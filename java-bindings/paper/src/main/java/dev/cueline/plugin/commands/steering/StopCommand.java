package dev.cueline.plugin.commands.steering;

import dev.cueline.host.AnimationService;
import dev.cueline.plugin.commands.calls.Call;

/** {@code /cueline stop}: stops what commands and files have started. */
public final class StopCommand extends SteeringCommand {
    public StopCommand(AnimationService service) {
        super(service, "stop", TARGET, "[animation]");
    }

    @Override
    public void run(Call call) {
        steer(
                call,
                animator -> outcome(
                        animator.stop(call.optionalWord(1)), "nothing that a command or a file started is playing"));
    }
}
