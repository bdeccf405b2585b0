package dev.cueline.host.actions;

import dev.cueline.PlayOptions;
import dev.cueline.StateOptions;
import dev.cueline.host.world.Offset;
import dev.cueline.host.world.Position;
import dev.cueline.host.world.WorldObject;

/** The built-in stages that do something to a target, on the thread that owns it. */
final class Actions {
    private Actions() {}

    static void perform(LineExecution run, Arguments arguments, WorldObject target) {
        switch (arguments.stage().name()) {
            case "play_sound" ->
                target.playSound(
                        arguments.text("sound"), (float) arguments.number("volume"), (float) arguments.number("pitch"));
            case "spawn_particle" ->
                target.spawnParticle(
                        arguments.text("particle"),
                        arguments.whole("count"),
                        arguments.offset("offset_"),
                        arguments.number("extra"));
            case "damage" -> target.damage(arguments.number("amount"), run.caster());
            case "heal" -> target.heal(arguments.number("amount"));
            case "knockback" -> target.push(knockback(run.origin(), target.position(), arguments));
            case "ignite" -> target.ignite(arguments.whole("duration"));
            case "give_potion_effect" ->
                target.addEffect(
                        arguments.text("type"),
                        arguments.whole("level"),
                        arguments.whole("duration"),
                        arguments.flag("ambient"),
                        arguments.flag("particles"),
                        arguments.flag("icon"));
            case "send_message" -> target.sendMessage(arguments.message("text"));
            case "send_title" ->
                target.sendTitle(
                        arguments.message("title"),
                        arguments.message("subtitle"),
                        arguments.whole("fade_in"),
                        arguments.whole("stay"),
                        arguments.whole("fade_out"));
            case "send_action_bar" -> target.sendActionBar(arguments.message("text"));
            case "run_command_as_console" ->
                target.runCommand(run.permitted(arguments
                        .placeholders()
                        .inCommand(arguments.template("command"))
                        .strip()
                        .replaceFirst("^/", "")));
            case "play_animation" -> {
                PlayOptions options =
                        PlayOptions.DEFAULT.withSpeed(arguments.number("speed")).withChannel(arguments.text("channel"));
                run.change(
                        target, tracked -> tracked.play(run.contextFor(target), arguments.text("animation"), options));
            }
            case "set_state" ->
                run.change(
                        target,
                        tracked -> tracked.actor()
                                .setState(
                                        arguments.text("layer"),
                                        arguments.text("state"),
                                        StateOptions.DEFAULT.withSpeed(arguments.number("speed"))));
            case "set_variable" ->
                run.change(
                        target,
                        tracked -> tracked.setVariable(
                                arguments.text("name"), Placeholders.valueOf(arguments.text("value"))));
            default -> throw new IllegalArgumentException("this server does not have the action");
        }
    }

    /** Away from the origin, or the way it faces for a target that stands on it. */
    private static Offset knockback(Position origin, Position target, Arguments arguments) {
        Offset away = origin.to(target);
        if (away.horizontalLength() < 1e-6) {
            away = new Offset(0, 0, 1).turnedBy(origin.yaw());
        }
        double scale = arguments.number("strength") / away.horizontalLength();
        return new Offset(away.x() * scale, arguments.number("up"), away.z() * scale);
    }
}
