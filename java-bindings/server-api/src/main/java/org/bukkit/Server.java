package org.bukkit;

import io.papermc.paper.threadedregions.scheduler.GlobalRegionScheduler;
import io.papermc.paper.threadedregions.scheduler.RegionScheduler;
import java.util.Collection;
import java.util.List;
import java.util.UUID;
import java.util.function.Consumer;
import net.kyori.adventure.text.Component;
import org.bukkit.block.data.BlockData;
import org.bukkit.command.CommandMap;
import org.bukkit.command.CommandSender;
import org.bukkit.command.ConsoleCommandSender;
import org.bukkit.entity.Entity;
import org.bukkit.entity.Player;
import org.bukkit.plugin.PluginManager;
import org.bukkit.scheduler.BukkitScheduler;
import org.jspecify.annotations.Nullable;

public interface Server {
    BukkitScheduler getScheduler();

    RegionScheduler getRegionScheduler();

    GlobalRegionScheduler getGlobalRegionScheduler();

    PluginManager getPluginManager();

    List<World> getWorlds();

    ConsoleCommandSender getConsoleSender();

    CommandSender createCommandSender(Consumer<? super Component> feedback);

    CommandMap getCommandMap();

    String getName();

    String getVersion();

    boolean dispatchCommand(CommandSender sender, String command);

    List<Entity> selectEntities(CommandSender sender, String selector);

    Collection<? extends Player> getOnlinePlayers();

    boolean isPrimaryThread();

    boolean isOwnedByCurrentRegion(Entity entity);

    boolean isOwnedByCurrentRegion(Location location);

    boolean isOwnedByCurrentRegion(Location location, int radiusChunks);

    BlockData createBlockData(String data);

    @Nullable
    Player getPlayer(UUID id);

    @Nullable
    Entity getEntity(UUID id);
}
