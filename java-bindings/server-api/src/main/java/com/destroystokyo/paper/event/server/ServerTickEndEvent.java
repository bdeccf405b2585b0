package com.destroystokyo.paper.event.server;

import org.bukkit.event.Event;

public class ServerTickEndEvent extends Event {
    public ServerTickEndEvent(int tickNumber, double durationMillis, long remainingNanos) {}
}
