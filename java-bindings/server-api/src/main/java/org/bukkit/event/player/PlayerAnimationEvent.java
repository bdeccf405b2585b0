package org.bukkit.event.player;

import org.bukkit.entity.Player;

public class PlayerAnimationEvent extends PlayerEvent {
    private final PlayerAnimationType type;

    public PlayerAnimationEvent(Player player, PlayerAnimationType type) {
        super(player);
        this.type = type;
    }

    public PlayerAnimationType getAnimationType() {
        return type;
    }
}
