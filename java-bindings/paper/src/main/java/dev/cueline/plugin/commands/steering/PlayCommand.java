package dev.cueline.plugin.commands.steering;

import dev.cueline.api.PlayRequest;
import dev.cueline.host.AnimationService;
import dev.cueline.plugin.commands.calls.Call;

/** {@code /cueline play}: starts a playback. */
public final class PlayCommand extends SteeringCommand {
    public PlayCommand(AnimationService service) {
        super(service, "play", TARGET, "<animation>", "[speed]");
    }

    @Override
    public void run(Call call) {
        steer(
                call,
                animator -> animator.play(PlayRequest.of(call.words().get(1))
                        .speed(call.words().size() > 2 ? speed(call.words().get(2)) : 1)));
    }

    private static double speed(String word) {
        try {
            return Double.parseDouble(word);
        } catch (NumberFormatException notANumber) {
            throw new IllegalArgumentException("the speed must be a number, not `" + word + "`", notANumber);
        }
    }
}
