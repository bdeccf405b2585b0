package dev.cueline.plugin.commands.calls;

import dev.cueline.Actor;
import dev.cueline.Engine;
import dev.cueline.LayerState;
import dev.cueline.host.AnimationService;
import dev.cueline.host.tracking.TrackedEntity;
import dev.cueline.plugin.backend.Outcomes;
import dev.cueline.plugin.world.Platform;
import java.util.List;
import java.util.function.Function;
import java.util.function.Supplier;
import java.util.stream.Stream;
import org.bukkit.command.CommandSender;
import org.bukkit.entity.Player;

/** The names that tab completion offers for each kind of parameter. */
public record Completions(Platform platform, AnimationService service) {
    /** {@code words} follow the subcommand's name. */
    public Stream<String> of(String parameter, CommandSender executor, List<String> words) {
        Engine engine = service.engine();
        return switch (parameter) {
            case "target" ->
                Stream.concat(
                        Stream.of(Targets.LOOKED_AT, Targets.LOOKED_AT_BLOCK, Targets.SELF),
                        platform.server.getOnlinePlayers().stream().map(Player::getName));
            case "animation" ->
                Stream.concat(
                        engine.animationIds().stream(),
                        engine.modelNames().stream()
                                .flatMap(model ->
                                        Outcomes.orElse(() -> service.owner().clipNames(model), List.<String>of())
                                                .stream()
                                                .map(clip -> model + "/" + clip)));
            case "block" -> Stream.of(Targets.LOOKED_AT);
            case "controller" -> engine.controllerIds().stream();
            case "model" -> engine.modelNames().stream();
            case "layer" ->
                ofTarget(
                        executor,
                        words.get(0),
                        actor -> actor.states().stream().map(LayerState::layer).toList());
            case "state" -> ofTarget(executor, words.get(0), actor -> actor.stateNames(words.get(1)));
            default -> Stream.empty();
        };
    }

    /** Nothing for a target that is wrong, unknown to the engine or out of this thread's reach. */
    private Stream<String> ofTarget(CommandSender executor, String target, Function<Actor, List<String>> names) {
        // Paper completes the console's lines on a thread that may not search for entities.
        if (!platform.server.isPrimaryThread()) {
            return Stream.empty();
        }
        Supplier<List<String>> found = () -> {
            TrackedEntity tracked = service.entities()
                    .find(new Targets(platform).named(executor, target).get(0).key());
            return tracked == null ? List.of() : names.apply(tracked.actor());
        };
        return Outcomes.orElse(found, List.of()).stream();
    }
}
