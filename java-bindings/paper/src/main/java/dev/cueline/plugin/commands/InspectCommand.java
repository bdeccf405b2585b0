package dev.cueline.plugin.commands;

import dev.cueline.Actor;
import dev.cueline.LayerState;
import dev.cueline.Playing;
import dev.cueline.host.AnimationService;
import dev.cueline.host.tracking.TrackedEntity;
import dev.cueline.host.world.WorldObject;
import dev.cueline.plugin.backend.Conversions;
import dev.cueline.plugin.backend.Outcomes;
import dev.cueline.plugin.commands.calls.Call;
import dev.cueline.plugin.commands.calls.Subcommand;
import java.util.List;
import java.util.Locale;
import java.util.stream.Stream;
import org.bukkit.command.CommandSender;

/** {@code /cueline inspect}: an entity's states, what it is playing, and what its next step will decide. */
final class InspectCommand extends Subcommand {
    private final AnimationService service;

    InspectCommand(AnimationService service) {
        super("inspect", TARGET);
        this.service = service;
    }

    @Override
    public void run(Call call) {
        CommandSender sender = call.sender();
        WorldObject target = call.targets().get(0);
        TrackedEntity tracked = service.entities().find(target.key());
        List<String> lines =
                tracked == null ? List.of() : Outcomes.orElse(() -> describe(tracked.actor()), List.<String>of());
        sender.sendMessage(
                "Entity " + target.key() + (lines.isEmpty() ? " has no controller and plays nothing." : ":"));
        lines.forEach(sender::sendMessage);
    }

    private static List<String> describe(Actor actor) {
        Stream<String> explanation = actor.summary().hasController()
                ? ("In its next step, with " + actor.explain().text()).lines()
                : Stream.empty();
        return Stream.of(
                        actor.states().stream().map(InspectCommand::describe),
                        actor.playing().stream().map(InspectCommand::describe),
                        explanation)
                .flatMap(lines -> lines)
                .toList();
    }

    private static String describe(LayerState layer) {
        return "  layer " + layer.layer() + ": " + layer.state().orElse("(resting)");
    }

    private static String describe(Playing playing) {
        String track = playing.layer()
                .map(layer -> "layer " + layer)
                .orElseGet(() -> "channel " + playing.channel().orElseThrow());
        return String.format(
                Locale.ROOT,
                "  playing %s on %s: tick %.1f of %.1f, %s, speed %.2f%s",
                playing.animation().id(),
                track,
                playing.positionTicks(),
                playing.animation().durationTicks(),
                Conversions.word(playing.loopMode()).replace("_", ""), // Files say `pingpong`.
                playing.speed(),
                playing.isPaused() ? ", paused" : "");
    }
}
