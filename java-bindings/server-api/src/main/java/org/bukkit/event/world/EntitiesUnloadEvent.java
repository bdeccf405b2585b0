package org.bukkit.event.world;

import java.util.List;
import org.bukkit.entity.Entity;
import org.bukkit.event.Event;

public class EntitiesUnloadEvent extends Event {
    private final List<Entity> entities;

    public EntitiesUnloadEvent(List<Entity> entities) {
        this.entities = entities;
    }

    public List<Entity> getEntities() {
        return entities;
    }
}
