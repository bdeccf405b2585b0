package org.bukkit.event.player;

import org.bukkit.entity.Player;

public class PlayerRespawnEvent extends PlayerEvent {
    public PlayerRespawnEvent(Player player) {
        super(player);
    }
}
