package dev.cueline.plugin.commands;

import dev.cueline.host.AnimationService;
import dev.cueline.plugin.commands.binding.BindCommand;
import dev.cueline.plugin.commands.binding.SpawnCommand;
import dev.cueline.plugin.commands.binding.UnbindCommand;
import dev.cueline.plugin.commands.calls.Call;
import dev.cueline.plugin.commands.calls.Completions;
import dev.cueline.plugin.commands.calls.Subcommand;
import dev.cueline.plugin.commands.calls.Targets;
import dev.cueline.plugin.commands.steering.AttachCommand;
import dev.cueline.plugin.commands.steering.DetachCommand;
import dev.cueline.plugin.commands.steering.PlayCommand;
import dev.cueline.plugin.commands.steering.SetCommand;
import dev.cueline.plugin.commands.steering.StateCommand;
import dev.cueline.plugin.commands.steering.StopCommand;
import dev.cueline.plugin.world.Platform;
import java.util.List;
import java.util.function.Consumer;
import java.util.stream.Stream;
import org.bukkit.command.CommandSender;
import org.jspecify.annotations.Nullable;

/** {@code /cueline}: picks the subcommand, checks its permission and its words, and finds its targets. */
final class CuelineCommand {
    private final Targets targets;
    private final Completions completions;
    private final List<Subcommand> subcommands;

    CuelineCommand(Platform platform, AnimationService service, Consumer<CommandSender> reload) {
        targets = new Targets(platform);
        completions = new Completions(platform, service);
        subcommands = List.of(
                new PlayCommand(service, targets),
                new StopCommand(service),
                new StateCommand(service),
                new SetCommand(service),
                new AttachCommand(service),
                new DetachCommand(service),
                new SpawnCommand(platform, service.bindings()),
                new BindCommand(targets, service.bindings()),
                new UnbindCommand(targets, service.bindings()),
                new ListCommand(service),
                new InspectCommand(service),
                new RecordCommand(
                        service, platform.plugin.getDataFolder().toPath().resolve("recordings")),
                new ShowCommand(platform, service),
                new ReloadCommand(reload),
                new StatsCommand(service),
                new SelfTestCommand(platform, service));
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
            sender.sendMessage("You lack the permission " + chosen.permission() + ".");
        } else {
            run(chosen, sender, executor, chosen.withPlaceJoined(words.subList(1, words.size())));
        }
    }

    private void run(Subcommand chosen, CommandSender sender, CommandSender executor, List<String> words) {
        if (!chosen.accepts(words.size())) {
            sender.sendMessage("Usage: " + chosen.usage());
        } else if (chosen.takesTarget()) {
            targets.runWith(
                    sender, executor, words.get(0), found -> chosen.run(new Call(sender, executor, found, words)));
        } else {
            Call.reportingRefusal(sender, () -> chosen.run(new Call(sender, executor, List.of(), words)));
        }
    }

    /** Ends what is still running. */
    void stop() {
        subcommands.forEach(Subcommand::stop);
    }

    List<String> complete(CommandSender sender, CommandSender executor, List<String> words) {
        if (words.isEmpty()) {
            return List.of();
        }
        Subcommand chosen = named(words.get(0));
        Stream<String> options = Stream.empty();
        if (words.size() == 1) {
            options = subcommands.stream().filter(it -> it.isOpenTo(sender)).map(Subcommand::name);
        } else if (chosen != null && chosen.isOpenTo(sender)) {
            options = chosen.options(completions, executor, chosen.withPlaceJoined(words.subList(1, words.size())));
        }
        String start = words.get(words.size() - 1);
        return options.filter(option -> option.regionMatches(true, 0, start, 0, start.length()))
                .toList();
    }

    private @Nullable Subcommand named(String name) {
        return subcommands.stream()
                .filter(it -> it.name().equalsIgnoreCase(name))
                .findFirst()
                .orElse(null);
    }
}
