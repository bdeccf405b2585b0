package dev.cueline.plugin.commands.steering;

import dev.cueline.host.AnimationService;
import dev.cueline.plugin.commands.calls.Call;

/** {@code /cueline state}: enters a state. */
public final class StateCommand extends SteeringCommand {
    public StateCommand(AnimationService service) {
        super(service, "state", TARGET, "<layer>", "<state>");
    }

    @Override
    public void run(Call call) {
        steer(
                call,
                animator -> animator.setState(call.words().get(1), call.words().get(2)));
    }
}
