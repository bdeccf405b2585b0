package dev.cueline.plugin;

import dev.cueline.host.tracking.EntityTracker;
import dev.cueline.host.world.Sense;
import dev.cueline.plugin.world.EntityKey;
import org.bukkit.entity.Player;
import org.bukkit.event.Event;
import org.bukkit.event.EventHandler;
import org.bukkit.event.EventPriority;
import org.bukkit.event.Listener;
import org.bukkit.event.block.Action;
import org.bukkit.event.player.PlayerAnimationEvent;
import org.bukkit.event.player.PlayerAnimationType;
import org.bukkit.event.player.PlayerDropItemEvent;
import org.bukkit.event.player.PlayerEvent;
import org.bukkit.event.player.PlayerInteractAtEntityEvent;
import org.bukkit.event.player.PlayerInteractEntityEvent;
import org.bukkit.event.player.PlayerInteractEvent;
import org.bukkit.event.player.PlayerSwapHandItemsEvent;

/** Tells the tracker of players' swings, right clicks, drops and swaps, cancelled or not. */
record HandEvents(EntityTracker entities) implements Listener {
    @EventHandler(priority = EventPriority.MONITOR)
    public void onSwing(PlayerAnimationEvent event) {
        boolean isOffHand = event.getAnimationType() == PlayerAnimationType.OFF_ARM_SWING;
        report(event, isOffHand ? Sense.SWING_OFF_HAND : Sense.SWING_MAIN_HAND, event.isCancelled());
    }

    /** A click into the air calls itself cancelled from the start, so only the item's verdict tells a plugin's veto. */
    @EventHandler(priority = EventPriority.MONITOR)
    public void onClick(PlayerInteractEvent event) {
        if (event.getAction() == Action.RIGHT_CLICK_AIR || event.getAction() == Action.RIGHT_CLICK_BLOCK) {
            report(event, Sense.RIGHT_CLICK, event.useItemInHand() == Event.Result.DENY);
        }
    }

    @EventHandler(priority = EventPriority.MONITOR)
    public void onEntityClick(PlayerInteractEntityEvent event) {
        report(event, Sense.RIGHT_CLICK, event.isCancelled());
    }

    /** Older servers give this subclass listeners of its own, and may raise nothing else for an armour stand. */
    @EventHandler(priority = EventPriority.MONITOR)
    public void onEntityClickAt(PlayerInteractAtEntityEvent event) {
        onEntityClick(event);
    }

    @EventHandler(priority = EventPriority.MONITOR)
    public void onDrop(PlayerDropItemEvent event) {
        report(event, Sense.DROP_ITEM, event.isCancelled());
    }

    @EventHandler(priority = EventPriority.MONITOR)
    public void onSwap(PlayerSwapHandItemsEvent event) {
        report(event, Sense.SWAP_HANDS, event.isCancelled());
    }

    private void report(PlayerEvent event, Sense gesture, boolean isCancelled) {
        Player player = event.getPlayer();
        entities.gesture(EntityKey.of(player), gesture, player.getTicksLived(), isCancelled);
    }
}
