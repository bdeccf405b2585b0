package org.bukkit.command;

import java.util.List;
import org.jspecify.annotations.Nullable;

public interface TabCompleter {
    @Nullable
    List<String> onTabComplete(CommandSender sender, Command command, String label, String[] arguments);
}
