package org.bukkit.event.player;

import org.bukkit.entity.Player;
import org.bukkit.event.Cancellable;
import org.bukkit.event.block.Action;

public class PlayerInteractEvent extends PlayerEvent implements Cancellable {
    private final Action action;
    private Result useItem = Result.DEFAULT;

    public PlayerInteractEvent(Player player, Action action) {
        super(player);
        this.action = action;
    }

    public Action getAction() {
        return action;
    }

    public Result useItemInHand() {
        return useItem;
    }

    /** As on a server, a click on no block is cancelled from the start. */
    @Override
    public boolean isCancelled() {
        return useItem == Result.DENY || action == Action.LEFT_CLICK_AIR || action == Action.RIGHT_CLICK_AIR;
    }

    @Override
    public void setCancelled(boolean isCancelled) {
        useItem = isCancelled ? Result.DENY : Result.DEFAULT;
    }
}
