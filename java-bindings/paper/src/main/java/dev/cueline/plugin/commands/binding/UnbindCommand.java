package dev.cueline.plugin.commands.binding;

import dev.cueline.host.binding.Bindings;
import dev.cueline.plugin.commands.calls.Call;
import dev.cueline.plugin.commands.calls.Subcommand;
import dev.cueline.plugin.commands.calls.Targets;

/** Undoes {@link BindCommand}. */
public final class UnbindCommand extends Subcommand {
    private final Targets targets;
    private final Bindings bindings;

    public UnbindCommand(Targets targets, Bindings bindings) {
        super("unbind", BLOCK);
        this.targets = targets;
        this.bindings = bindings;
    }

    @Override
    public void run(Call call) {
        targets.runWithBlock(call.sender(), call.executor(), call.words().get(0), block -> {
            if (!bindings.unmark(block)) {
                throw new IllegalArgumentException("no command has bound that block");
            }
            boolean isInArea = bindings.rules().matching(block) != null;
            call.sender().sendMessage(isInArea ? "Unbound, but a binding's `within` still takes it." : "Unbound.");
        });
    }
}
