package io.papermc.paper.command.brigadier;

import org.bukkit.command.CommandSender;
import org.bukkit.entity.Entity;
import org.jspecify.annotations.Nullable;

public interface CommandSourceStack {
    CommandSender getSender();

    @Nullable
    Entity getExecutor();
}
