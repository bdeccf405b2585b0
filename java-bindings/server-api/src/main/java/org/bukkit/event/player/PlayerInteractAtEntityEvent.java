package org.bukkit.event.player;

import org.bukkit.entity.Entity;
import org.bukkit.entity.Player;

public class PlayerInteractAtEntityEvent extends PlayerInteractEntityEvent {
    public PlayerInteractAtEntityEvent(Player player, Entity clicked) {
        super(player, clicked);
    }
}
