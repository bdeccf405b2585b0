package dev.cueline.plugin;

import dev.cueline.Actor;
import dev.cueline.LayerState;
import dev.cueline.Playing;
import dev.cueline.host.Body;
import dev.cueline.host.Director;
import dev.cueline.host.Performer;
import java.util.List;
import java.util.Locale;
import java.util.stream.Stream;
import org.bukkit.command.CommandSender;

/** {@code /cueline inspect}: an entity's states, what it is playing, and what its next step will decide. */
record Inspection(Director director) {
    void send(CommandSender sender, Body target) {
        Performer performer = director.find(target.key());
        List<String> lines =
                performer == null ? List.of() : Outcomes.orElse(() -> describe(performer.actor()), List.<String>of());
        sender.sendMessage(
                "Entity " + target.key() + (lines.isEmpty() ? " has no controller and plays nothing." : ":"));
        lines.forEach(sender::sendMessage);
    }

    private static List<String> describe(Actor actor) {
        List<LayerState> states = actor.states();
        Stream<String> explanation = states.isEmpty()
                ? Stream.empty()
                : ("In its next step, with " + actor.explain().text()).lines();
        return Stream.of(
                        states.stream().map(Inspection::describe),
                        actor.playing().stream().map(Inspection::describe),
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
