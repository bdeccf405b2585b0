package com.destroystokyo.paper.event.server;

import org.bukkit.event.Event;

public class ServerTickStartEvent extends Event {
    public ServerTickStartEvent(int tickNumber) {}
}
