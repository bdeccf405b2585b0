package dev.cueline.plugin.commands.binding;

import dev.cueline.host.binding.Bindings;
import dev.cueline.host.config.BindingRule;
import dev.cueline.plugin.commands.calls.Call;
import dev.cueline.plugin.commands.calls.Completions;
import dev.cueline.plugin.commands.calls.Subcommand;
import dev.cueline.plugin.commands.calls.Targets;
import java.util.List;
import java.util.Objects;
import java.util.stream.Stream;
import org.bukkit.command.CommandSender;

/** Gives a block a binding, for good. */
public final class BindCommand extends Subcommand {
    private final Targets targets;
    private final Bindings bindings;

    public BindCommand(Targets targets, Bindings bindings) {
        super("bind", BLOCK, "<id>");
        this.targets = targets;
        this.bindings = bindings;
    }

    @Override
    public void run(Call call) {
        String id = call.words().get(1);
        targets.runWithBlock(call.sender(), call.executor(), call.words().get(0), block -> {
            bindings.mark(block, id);
            call.sender().sendMessage("Bound " + block.x() + " " + block.y() + " " + block.z() + " to `" + id + "`.");
        });
    }

    @Override
    public Stream<String> options(Completions completions, CommandSender executor, List<String> words) {
        return words.size() == 2
                ? bindings.rules().forBlocks().stream().map(BindingRule::id).filter(Objects::nonNull)
                : super.options(completions, executor, words);
    }
}
