package dev.cueline.arena;

import dev.cueline.Event;
import dev.cueline.KeyframeEvent;
import dev.cueline.Listener;
import dev.cueline.PlayEvent;
import dev.cueline.StateEvent;
import dev.cueline.StopEvent;
import dev.cueline.minestom.MinestomHost;
import net.kyori.adventure.text.Component;
import net.minestom.server.entity.Entity;
import net.minestom.server.entity.Player;
import net.minestom.server.instance.Instance;

/** Prints each callback with its tick and thread, and shows players the states that they enter. */
record Commentary(Instance world) implements Listener {
    @Override
    public void onPlay(PlayEvent event) {
        print(event, "onPlay " + event.animation().id());
    }

    @Override
    public void onKeyframe(KeyframeEvent event) {
        print(
                event,
                "onKeyframe " + event.animation().id() + " " + event.keyframe().label());
    }

    @Override
    public void onStop(StopEvent event) {
        print(event, "onStop " + event.animation().id() + " " + event.reason());
    }

    @Override
    public void onState(StateEvent event) {
        if (MinestomHost.entityOf(event.actor()) instanceof Player player) {
            player.sendActionBar(Component.text(event.layerName() + ": " + event.to()));
        }
    }

    private void print(Event event, String what) {
        Entity entity = MinestomHost.entityOf(event.actor());
        String name = entity instanceof Player player ? player.getUsername() : "Colossus";
        System.out.println(world.getWorldAge() + " " + Thread.currentThread().getName() + " " + name + " " + what);
    }
}
