package dev.cueline.plugin.commands;

import dev.cueline.Engine;
import dev.cueline.api.Animator;
import dev.cueline.api.CuelineResult;
import dev.cueline.api.FailureKind;
import dev.cueline.api.PlayRequest;
import dev.cueline.host.AnimationService;
import dev.cueline.host.actions.Sources;
import dev.cueline.host.tracking.EntityTracker;
import dev.cueline.host.world.WorldObject;
import dev.cueline.plugin.backend.ApiAnimator;
import dev.cueline.plugin.backend.Outcomes;
import dev.cueline.plugin.world.BukkitObject;
import dev.cueline.plugin.world.EntityObject;
import dev.cueline.plugin.world.Platform;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.function.BiConsumer;
import java.util.function.BiFunction;
import java.util.function.Consumer;
import java.util.stream.Stream;
import org.bukkit.command.CommandSender;
import org.bukkit.entity.Entity;
import org.bukkit.entity.Player;
import org.jspecify.annotations.Nullable;

/** {@code /cueline}. Each subcommand has the permission {@code cueline.command.NAME}. */
public final class CuelineCommand {
    private static final String LOOKED_AT = "look";
    private static final double LOOK_RANGE_BLOCKS = 32;

    /** In {@code parameters}, angle brackets mark what is required. */
    private record Subcommand(String name, List<String> parameters, BiConsumer<CommandSender, List<String>> handler) {
        boolean isOpenTo(CommandSender sender) {
            return sender.hasPermission("cueline.command." + name);
        }

        boolean accepts(int count) {
            return count <= parameters.size()
                    && count
                            >= parameters.stream()
                                    .filter(it -> it.startsWith("<"))
                                    .count();
        }

        String usage() {
            return ("/cueline " + name + " " + String.join(" ", parameters)).strip();
        }
    }

    private final Platform platform;
    private final AnimationService service;
    private final List<Subcommand> subcommands;

    public CuelineCommand(Platform platform, AnimationService service, Consumer<CommandSender> reload) {
        this.platform = platform;
        this.service = service;
        Inspection inspection = new Inspection(service);
        Recorder recorder =
                new Recorder(service, platform.plugin.getDataFolder().toPath().resolve("recordings"));
        subcommands = List.of(
                onTargets(
                        "play",
                        List.of("<target>", "<animation>", "[speed]"),
                        (animator, words) -> animator.play(
                                PlayRequest.of(words.get(1)).speed(words.size() > 2 ? speed(words.get(2)) : 1))),
                onTargets(
                        "stop",
                        List.of("<target>", "[animation]"),
                        (animator, words) -> outcome(
                                animator.stop(words.size() > 1 ? words.get(1) : null),
                                "nothing that a command or a file started is playing")),
                onTargets(
                        "state",
                        List.of("<target>", "<layer>", "<state>"),
                        (animator, words) -> animator.setState(words.get(1), words.get(2))),
                onTargets(
                        "attach",
                        List.of("<target>", "<controller>", "[model]"),
                        (animator, words) -> animator.attach(words.get(1), words.size() > 2 ? words.get(2) : null)),
                onTargets(
                        "detach",
                        List.of("<target>"),
                        (animator, words) -> outcome(animator.detach(), "it has no controller")),
                new Subcommand(
                        "inspect",
                        List.of("<target>"),
                        (sender, words) -> inspection.send(
                                sender, targets(sender, words.get(0)).get(0))),
                new Subcommand(
                        "record",
                        List.of("<target>", "[seconds]"),
                        (sender, words) -> recorder.toggle(
                                sender,
                                targets(sender, words.get(0)).get(0),
                                words.size() > 1 ? words.get(1) : Recorder.USUAL_SECONDS)),
                new Subcommand("reload", List.of(), (sender, words) -> reload.accept(sender)),
                new Subcommand("stats", List.of(), (sender, words) -> sendStatistics(sender)));
    }

    public void run(CommandSender sender, List<String> words) {
        Subcommand chosen = words.isEmpty() ? null : named(words.get(0));
        if (chosen == null) {
            List<String> usages = subcommands.stream()
                    .filter(it -> it.isOpenTo(sender))
                    .map(Subcommand::usage)
                    .toList();
            (usages.isEmpty() ? List.of("You may not use /cueline.") : usages).forEach(sender::sendMessage);
        } else if (!chosen.isOpenTo(sender)) {
            sender.sendMessage("You lack the permission cueline.command." + chosen.name + ".");
        } else if (!chosen.accepts(words.size() - 1)) {
            sender.sendMessage("Usage: " + chosen.usage());
        } else {
            try {
                chosen.handler.accept(sender, words.subList(1, words.size()));
            } catch (IllegalArgumentException refusal) {
                sender.sendMessage("Refused: " + refusal.getMessage());
            }
        }
    }

    public List<String> complete(CommandSender sender, List<String> words) {
        if (words.isEmpty()) {
            return List.of();
        }
        Subcommand chosen = named(words.get(0));
        Stream<String> options = Stream.empty();
        if (words.size() == 1) {
            options = subcommands.stream().filter(it -> it.isOpenTo(sender)).map(Subcommand::name);
        } else if (chosen != null && chosen.isOpenTo(sender) && words.size() - 1 <= chosen.parameters.size()) {
            options = options(chosen.parameters.get(words.size() - 2), sender, words);
        }
        String start = words.get(words.size() - 1);
        return options.filter(option -> option.regionMatches(true, 0, start, 0, start.length()))
                .toList();
    }

    private Stream<String> options(String parameter, CommandSender sender, List<String> words) {
        Engine engine = service.engine();
        return switch (parameter.substring(1, parameter.length() - 1)) {
            case "target" ->
                Stream.concat(
                        Stream.of(LOOKED_AT, "@s"),
                        platform.server.getOnlinePlayers().stream().map(Player::getName));
            case "animation" ->
                Stream.concat(
                        engine.animationIds().stream(),
                        engine.modelNames().stream()
                                .flatMap(model ->
                                        Outcomes.orElse(() -> service.owner().clipNames(model), List.<String>of())
                                                .stream()
                                                .map(clip -> model + "/" + clip)));
            case "controller" -> engine.controllerIds().stream();
            case "model" -> engine.modelNames().stream();
            case "layer" ->
                Outcomes.orElse(
                        () -> animator(targets(sender, words.get(1)).get(0)).states(), Map.<String, String>of())
                        .keySet()
                        .stream();
            default -> Stream.empty();
        };
    }

    private @Nullable Subcommand named(String name) {
        return subcommands.stream()
                .filter(it -> it.name.equalsIgnoreCase(name))
                .findFirst()
                .orElse(null);
    }

    private Subcommand onTargets(
            String name, List<String> parameters, BiFunction<Animator, List<String>, CuelineResult<?>> call) {
        return new Subcommand(name, parameters, (sender, words) -> {
            List<CuelineResult<?>> results = targets(sender, words.get(0)).stream()
                    .<CuelineResult<?>>map(target -> call.apply(animator(target), words))
                    .toList();
            results.stream().flatMap(CuelineCommand::remarks).distinct().forEach(sender::sendMessage);
            sender.sendMessage("Done for "
                    + results.stream().filter(CuelineResult::isSuccess).count() + " of " + results.size() + ".");
        });
    }

    private static Stream<String> remarks(CuelineResult<?> result) {
        if (result.optionalValue().orElse(null) instanceof List<?> warnings) {
            return warnings.stream().flatMap(warning -> warning.toString().lines());
        }
        return result.isFailure() ? Stream.of("Refused: " + result.message()) : Stream.empty();
    }

    private static CuelineResult<Void> outcome(boolean isDone, String otherwise) {
        return isDone ? CuelineResult.success(null) : CuelineResult.failure(FailureKind.NOT_FOUND, "", otherwise);
    }

    private static double speed(String word) {
        try {
            return Double.parseDouble(word);
        } catch (NumberFormatException notANumber) {
            throw new IllegalArgumentException("the speed must be a number, not `" + word + "`", notANumber);
        }
    }

    private Animator animator(BukkitObject target) {
        return new ApiAnimator(service, service.owner(), target);
    }

    /** The entities that a word names. Throws IllegalArgumentException if there are none. */
    private List<BukkitObject> targets(CommandSender sender, String word) {
        List<BukkitObject> found;
        if (word.equals(LOOKED_AT) && sender instanceof Entity viewer) {
            WorldObject object = new EntityObject(platform, viewer);
            found =
                    Sources.lookedAt(object, object.position().raised(object.eyeHeight()), LOOK_RANGE_BLOCKS, 1)
                            .stream()
                            .map(BukkitObject.class::cast)
                            .toList();
        } else {
            found = platform.server.selectEntities(sender, word).stream()
                    .<BukkitObject>map(entity -> new EntityObject(platform, entity))
                    .toList();
        }
        if (found.isEmpty()) {
            throw new IllegalArgumentException("no entity matches `" + word + "`");
        }
        return found;
    }

    private void sendStatistics(CommandSender sender) {
        EntityTracker.Statistics figures = service.entities().statistics();
        sender.sendMessage("Entities and blocks: " + figures.trackedEntities() + ", awake: " + figures.awake());
        sender.sendMessage(String.format(
                Locale.ROOT,
                "Batches: %d, steps: %d, mean per batch with sensing and listeners: %.3f ms",
                figures.batches(),
                figures.steps(),
                figures.busyNanos() / 1e6 / Math.max(1, figures.batches())));
    }
}
