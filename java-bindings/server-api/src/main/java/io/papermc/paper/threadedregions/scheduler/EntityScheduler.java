package io.papermc.paper.threadedregions.scheduler;

import java.util.function.Consumer;
import org.bukkit.plugin.Plugin;
import org.jspecify.annotations.Nullable;

public interface EntityScheduler {
    boolean execute(Plugin plugin, Runnable task, @Nullable Runnable retired, long delay);

    @Nullable
    ScheduledTask runAtFixedRate(
            Plugin plugin, Consumer<ScheduledTask> task, @Nullable Runnable retired, long delay, long period);
}
