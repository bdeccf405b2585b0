package org.bukkit.command;

import org.jspecify.annotations.Nullable;

public interface CommandMap {
    @Nullable
    Command getCommand(String name);
}
