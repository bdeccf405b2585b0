package io.papermc.paper.threadedregions.scheduler;

import java.util.function.Consumer;
import org.bukkit.Location;
import org.bukkit.plugin.Plugin;

public interface RegionScheduler {
    void execute(Plugin plugin, Location location, Runnable task);

    ScheduledTask runAtFixedRate(
            Plugin plugin, Location location, Consumer<ScheduledTask> task, long delay, long period);
}
