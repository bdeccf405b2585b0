package org.bukkit.event.entity;

import org.bukkit.entity.Entity;

public class EntityRemoveEvent extends EntityEvent {
    private final Cause cause;

    public EntityRemoveEvent(Entity entity, Cause cause) {
        super(entity);
        this.cause = cause;
    }

    public Cause getCause() {
        return cause;
    }

    public enum Cause {
        DEATH,
        PLUGIN,
        UNLOAD
    }
}
