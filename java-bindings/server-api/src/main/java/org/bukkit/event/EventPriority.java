package org.bukkit.event;

public enum EventPriority {
    LOWEST,
    NORMAL,
    MONITOR
}
