package io.papermc.paper.plugin.lifecycle.event.types;

import io.papermc.paper.command.brigadier.Commands;
import io.papermc.paper.plugin.lifecycle.event.registrar.ReloadableRegistrarEvent;

public final class LifecycleEvents {
    public static final LifecycleEventType.Prioritizable<Object, ReloadableRegistrarEvent<Commands>> COMMANDS =
            new LifecycleEventType.Prioritizable<>() {};

    private LifecycleEvents() {}
}
