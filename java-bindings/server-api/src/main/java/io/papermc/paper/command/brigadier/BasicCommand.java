package io.papermc.paper.command.brigadier;

import java.util.Collection;
import org.bukkit.command.CommandSender;

public interface BasicCommand {
    void execute(CommandSourceStack source, String[] arguments);

    Collection<String> suggest(CommandSourceStack source, String[] arguments);

    boolean canUse(CommandSender sender);
}
