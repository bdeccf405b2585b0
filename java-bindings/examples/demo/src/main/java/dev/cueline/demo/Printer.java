package dev.cueline.demo;

import dev.cueline.ActionLine;
import dev.cueline.Actor;
import dev.cueline.EffectEvent;
import dev.cueline.Host;
import dev.cueline.KeyframeEvent;
import dev.cueline.Listener;
import dev.cueline.PlayEvent;
import dev.cueline.StateEvent;
import dev.cueline.StopEvent;
import java.io.PrintStream;
import java.util.Locale;
import java.util.Objects;

/** Prints each callback with its tick and thread. */
final class Printer implements Listener, Host {
    private final PrintStream out;
    private volatile int tick;

    Printer(PrintStream out) {
        this.out = out;
    }

    void setTick(int now) {
        tick = now;
    }

    void print(Actor actor, String callback, String detail) {
        String thread = Thread.currentThread().getName();
        out.println(String.format(
                Locale.ROOT, "tick %3d  %-8s  %-8s  %-10s  %s", tick, thread, actor.attachment(), callback, detail));
    }

    @Override
    public void onPlay(PlayEvent event) {
        print(event.actor(), "onPlay", event.animation().id());
    }

    @Override
    public void onKeyframe(KeyframeEvent event) {
        print(
                event.actor(),
                "onKeyframe",
                event.animation().id() + " " + event.keyframe().label());
    }

    @Override
    public void onStop(StopEvent event) {
        print(event.actor(), "onStop", event.animation().id() + " " + event.reason());
    }

    @Override
    public void onState(StateEvent event) {
        print(event.actor(), "onState", Objects.toString(event.from(), "(start)") + " -> " + event.to());
    }

    @Override
    public void onEffect(EffectEvent event) {
        print(event.actor(), "onEffect", event.effectKind() + " " + event.value());
    }

    @Override
    public void onWarning(Actor actor, String message) {
        print(actor, "onWarning", message);
    }

    @Override
    public void runAction(KeyframeEvent event, ActionLine action) {
        print(event.actor(), "runAction", action.text());
    }
}
