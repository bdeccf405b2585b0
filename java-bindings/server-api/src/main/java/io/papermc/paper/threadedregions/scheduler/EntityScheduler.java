package io.papermc.paper.threadedregions.scheduler;

import org.bukkit.plugin.Plugin;
import org.jspecify.annotations.Nullable;

public interface EntityScheduler {
    boolean execute(Plugin plugin, Runnable task, @Nullable Runnable retired, long delay);
}
