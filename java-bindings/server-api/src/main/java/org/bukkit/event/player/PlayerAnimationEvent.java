package org.bukkit.event.player;

import org.bukkit.entity.Player;
import org.bukkit.event.Cancellable;

public class PlayerAnimationEvent extends PlayerEvent implements Cancellable {
    private boolean isCancelled;

    private final PlayerAnimationType type;

    public PlayerAnimationEvent(Player player, PlayerAnimationType type) {
        super(player);
        this.type = type;
    }

    public PlayerAnimationType getAnimationType() {
        return type;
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
