package dev.cueline.plugin.commands;

import dev.cueline.Actor;
import dev.cueline.Engine;
import dev.cueline.LayerState;
import dev.cueline.api.Animator;
import dev.cueline.api.CuelineResult;
import dev.cueline.api.FailureKind;
import dev.cueline.api.PlayRequest;
import dev.cueline.host.AnimationService;
import dev.cueline.host.tracking.EntityTracker;
import dev.cueline.host.tracking.TrackedEntity;
import dev.cueline.plugin.backend.ApiAnimator;
import dev.cueline.plugin.backend.Outcomes;
import dev.cueline.plugin.outline.Outlines;
import dev.cueline.plugin.world.BukkitObject;
import dev.cueline.plugin.world.EntityObject;
import dev.cueline.plugin.world.Platform;
import java.util.List;
import java.util.Locale;
import java.util.function.BiFunction;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.function.Supplier;
import java.util.stream.Stream;
import org.bukkit.command.CommandSender;
import org.bukkit.entity.Player;
import org.jspecify.annotations.Nullable;

/** {@code /cueline}. Each subcommand has the permission {@code cueline.command.NAME}. */
final class CuelineCommand {
    private static final String TARGET = "<target>";

    /** {@code targets} is empty for a subcommand that takes none. */
    private record Call(CommandSender sender, List<BukkitObject> targets, List<String> words) {}

    /** In {@code parameters}, angle brackets mark what is required. */
    private record Subcommand(String name, List<String> parameters, Consumer<Call> handler) {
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
    private final Targets targets;
    private final Outlines outlines;
    private final List<Subcommand> subcommands;
    private @Nullable SelfTest selfTest;

    CuelineCommand(Platform platform, AnimationService service, Consumer<CommandSender> reload) {
        this.platform = platform;
        this.service = service;
        targets = new Targets(platform);
        outlines = new Outlines(service.poses());
        Inspection inspection = new Inspection(service);
        Recorder recorder =
                new Recorder(service, platform.plugin.getDataFolder().toPath().resolve("recordings"));
        subcommands = List.of(
                onTargets(
                        "play",
                        List.of(TARGET, "<animation>", "[speed]"),
                        (animator, words) -> animator.play(
                                PlayRequest.of(words.get(1)).speed(words.size() > 2 ? speed(words.get(2)) : 1))),
                onTargets(
                        "stop",
                        List.of(TARGET, "[animation]"),
                        (animator, words) -> outcome(
                                animator.stop(words.size() > 1 ? words.get(1) : null),
                                "nothing that a command or a file started is playing")),
                onTargets(
                        "state",
                        List.of(TARGET, "<layer>", "<state>"),
                        (animator, words) -> animator.setState(words.get(1), words.get(2))),
                onTargets(
                        "attach",
                        List.of(TARGET, "<controller>", "[model]"),
                        (animator, words) -> animator.attach(words.get(1), words.size() > 2 ? words.get(2) : null)),
                onTargets(
                        "detach",
                        List.of(TARGET),
                        (animator, words) -> outcome(animator.detach(), "it has no controller")),
                new Subcommand("inspect", List.of(TARGET), call -> inspection.send(call.sender, call.targets.get(0))),
                new Subcommand(
                        "record",
                        List.of(TARGET, "[seconds]"),
                        call -> recorder.toggle(call.sender, call.targets.get(0), Seconds.afterTarget(call.words))),
                new Subcommand("show", List.of(TARGET, "[seconds]"), this::show),
                new Subcommand("reload", List.of(), call -> reload.accept(call.sender)),
                new Subcommand("stats", List.of(), call -> sendStatistics(call.sender)),
                new Subcommand("selftest", List.of(), call -> startSelfTest(call.sender)));
    }

    boolean isOpenTo(CommandSender sender) {
        return subcommands.stream().anyMatch(it -> it.isOpenTo(sender));
    }

    void run(CommandSender sender, CommandSender executor, List<String> words) {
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
        } else if (chosen.parameters.contains(TARGET)) {
            String target = words.get(1);
            targets.runWhereNamed(
                    executor, target, () -> call(chosen, sender, () -> targets.named(executor, target), words));
        } else {
            call(chosen, sender, List::of, words);
        }
    }

    private static void call(
            Subcommand chosen, CommandSender sender, Supplier<List<BukkitObject>> targets, List<String> words) {
        try {
            chosen.handler.accept(new Call(sender, targets.get(), words.subList(1, words.size())));
        } catch (IllegalArgumentException refusal) {
            sender.sendMessage("Refused: " + refusal.getMessage());
        }
    }

    private void show(Call call) {
        if (!(call.sender instanceof Player player)) {
            throw new IllegalArgumentException("only a player can see particles");
        }
        Seconds seconds = Seconds.afterTarget(call.words);
        BukkitObject target = call.targets.get(0);
        if (!outlines.toggle(new EntityObject(platform, player), target, seconds.ticks())) {
            player.sendMessage("No longer showing it.");
            return;
        }
        player.sendMessage("Showing for " + seconds.count()
                + " s: cubes in white, locators in green, hits in red. Repeat the command to stop sooner.");
        CuelineResult<?> bones = animator(target).pose().skeleton();
        if (bones.isFailure()) {
            player.sendMessage("Only cones can show: " + bones.message() + ".");
        }
    }

    private synchronized void startSelfTest(CommandSender sender) {
        if (selfTest != null && !selfTest.isOver()) {
            throw new IllegalArgumentException("a self-test is already running");
        }
        selfTest = new SelfTest(platform, service, sender);
        selfTest.start();
    }

    /** Ends what is still running. */
    synchronized void stop() {
        outlines.endAll();
        if (selfTest != null) {
            selfTest.abort("interruption", "Cueline was disabled");
        }
    }

    List<String> complete(CommandSender sender, CommandSender executor, List<String> words) {
        if (words.isEmpty()) {
            return List.of();
        }
        Subcommand chosen = named(words.get(0));
        Stream<String> options = Stream.empty();
        if (words.size() == 1) {
            options = subcommands.stream().filter(it -> it.isOpenTo(sender)).map(Subcommand::name);
        } else if (chosen != null && chosen.isOpenTo(sender) && words.size() - 1 <= chosen.parameters.size()) {
            options = options(chosen.parameters.get(words.size() - 2), executor, words);
        }
        String start = words.get(words.size() - 1);
        return options.filter(option -> option.regionMatches(true, 0, start, 0, start.length()))
                .toList();
    }

    private Stream<String> options(String parameter, CommandSender executor, List<String> words) {
        Engine engine = service.engine();
        return switch (parameter.substring(1, parameter.length() - 1)) {
            case "target" ->
                Stream.concat(
                        Stream.of(Targets.LOOKED_AT, Targets.SELF),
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
                ofTarget(
                        executor,
                        words.get(1),
                        actor -> actor.states().stream().map(LayerState::layer).toList());
            case "state" -> ofTarget(executor, words.get(1), actor -> actor.stateNames(words.get(2)));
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
                    .find(targets.named(executor, target).get(0).key());
            return tracked == null ? List.of() : names.apply(tracked.actor());
        };
        return Outcomes.orElse(found, List.of()).stream();
    }

    private @Nullable Subcommand named(String name) {
        return subcommands.stream()
                .filter(it -> it.name.equalsIgnoreCase(name))
                .findFirst()
                .orElse(null);
    }

    private Subcommand onTargets(
            String name, List<String> parameters, BiFunction<Animator, List<String>, CuelineResult<?>> action) {
        return new Subcommand(name, parameters, call -> {
            CommandSender sender = call.sender;
            List<CuelineResult<?>> results = call.targets.stream()
                    .<CuelineResult<?>>map(target -> action.apply(animator(target), call.words))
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
