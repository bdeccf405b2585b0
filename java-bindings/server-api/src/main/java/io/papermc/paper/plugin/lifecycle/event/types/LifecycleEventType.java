package io.papermc.paper.plugin.lifecycle.event.types;

import io.papermc.paper.plugin.lifecycle.event.LifecycleEvent;

public interface LifecycleEventType<O, E extends LifecycleEvent, C> {
    interface Prioritizable<O, E extends LifecycleEvent> extends LifecycleEventType<O, E, Object> {}
}
