package dev.cueline.plugin.commands.steering;

import dev.cueline.host.AnimationService;
import dev.cueline.plugin.commands.calls.Call;

/** {@code /cueline attach}: sets the controller. */
public final class AttachCommand extends SteeringCommand {
    public AttachCommand(AnimationService service) {
        super(service, "attach", TARGET, "<controller>", "[model]");
    }

    @Override
    public void run(Call call) {
        steer(call, animator -> animator.attach(call.words().get(1), call.optionalWord(2)));
    }
}
