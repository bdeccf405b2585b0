package org.bukkit.event.player;

import org.bukkit.entity.Entity;
import org.bukkit.entity.Player;
import org.bukkit.event.Cancellable;

public class PlayerInteractEntityEvent extends PlayerEvent implements Cancellable {
    private boolean isCancelled;

    private final Entity clicked;

    public PlayerInteractEntityEvent(Player player, Entity clicked) {
        super(player);
        this.clicked = clicked;
    }

    public Entity getRightClicked() {
        return clicked;
    }

    @Override
    public boolean isCancelled() {
        return isCancelled;
    }

    @Override
    public void setCancelled(boolean isCancelled) {
        this.isCancelled = isCancelled;
    }
}
