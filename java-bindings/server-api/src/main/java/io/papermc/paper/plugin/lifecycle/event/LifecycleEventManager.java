package io.papermc.paper.plugin.lifecycle.event;

import io.papermc.paper.plugin.lifecycle.event.handler.LifecycleEventHandler;
import io.papermc.paper.plugin.lifecycle.event.types.LifecycleEventType;

public interface LifecycleEventManager<O> {
    <E extends LifecycleEvent> void registerEventHandler(
            LifecycleEventType<? super O, ? extends E, ?> type, LifecycleEventHandler<? super E> handler);
}
