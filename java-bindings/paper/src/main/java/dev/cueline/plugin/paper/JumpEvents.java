package dev.cueline.plugin.paper;

import com.destroystokyo.paper.event.entity.EntityJumpEvent;
import java.util.function.Consumer;
import org.bukkit.entity.Entity;
import org.bukkit.event.EventHandler;
import org.bukkit.event.EventPriority;
import org.bukkit.event.Listener;
import org.bukkit.plugin.Plugin;

/** Reports the jumps of mobs, which only Paper announces. */
public final class JumpEvents implements Listener {
    private final Consumer<Entity> onJump;

    private JumpEvents(Consumer<Entity> onJump) {
        this.onJump = onJump;
    }

    public static void register(Plugin plugin, Consumer<Entity> onJump) {
        plugin.getServer().getPluginManager().registerEvents(new JumpEvents(onJump), plugin);
    }

    @EventHandler(priority = EventPriority.MONITOR, ignoreCancelled = true)
    public void onJump(EntityJumpEvent event) {
        onJump.accept(event.getEntity());
    }
}
