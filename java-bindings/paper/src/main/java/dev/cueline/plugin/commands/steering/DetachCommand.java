package dev.cueline.plugin.commands.steering;

import dev.cueline.host.AnimationService;
import dev.cueline.plugin.commands.calls.Call;

/** {@code /cueline detach}: takes the controller away. */
public final class DetachCommand extends SteeringCommand {
    public DetachCommand(AnimationService service) {
        super(service, "detach", TARGET);
    }

    @Override
    public void run(Call call) {
        steer(call, animator -> outcome(animator.detach(), "it has no controller"));
    }
}
