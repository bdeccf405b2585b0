package org.bukkit;

public enum GameMode {
    CREATIVE,
    SPECTATOR,
    SURVIVAL
}
