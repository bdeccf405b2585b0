package dev.cueline.plugin.commands;

import dev.cueline.plugin.commands.calls.Call;
import dev.cueline.plugin.commands.calls.Subcommand;
import java.util.function.Consumer;
import org.bukkit.command.CommandSender;

/** {@code /cueline reload}: reads the plugin's folder again. */
final class ReloadCommand extends Subcommand {
    private final Consumer<CommandSender> reload;

    ReloadCommand(Consumer<CommandSender> reload) {
        super("reload");
        this.reload = reload;
    }

    @Override
    public void run(Call call) {
        reload.accept(call.sender());
    }
}
