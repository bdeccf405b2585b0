package org.bukkit.event.player;

import org.bukkit.entity.Entity;
import org.bukkit.entity.Player;

public class PlayerInteractEntityEvent extends PlayerEvent {
    private final Entity clicked;

    public PlayerInteractEntityEvent(Player player, Entity clicked) {
        super(player);
        this.clicked = clicked;
    }

    public Entity getRightClicked() {
        return clicked;
    }
}
