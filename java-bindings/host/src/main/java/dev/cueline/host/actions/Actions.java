package dev.cueline.host.actions;

import dev.cueline.StateOptions;
import dev.cueline.host.binding.WorldBlock;
import dev.cueline.host.text.Literals;
import dev.cueline.host.world.Offset;
import dev.cueline.host.world.ParticleData;
import dev.cueline.host.world.Position;
import dev.cueline.host.world.WorldObject;

/** The built-in stages that do something to a target, on the thread that owns it. */
final class Actions {
    private Actions() {}

    static void perform(LineExecution run, Arguments arguments, WorldObject target) {
        switch (arguments.stage().name()) {
            case "play_sound" ->
                run.names()
                        .sound(arguments.text("sound"))
                        .ifPresent(sound -> target.playSound(
                                sound, arguments.text("category"), (float) arguments.number("volume"), (float)
                                        arguments.number("pitch")));
            case "spawn_particle" ->
                run.names()
                        .particle(arguments.text("particle"))
                        .ifPresent(particle -> target.spawnParticle(
                                particle,
                                arguments.whole("count"),
                                arguments.offset("offset_"),
                                arguments.number("extra"),
                                particleData(arguments, run.origin())));
            case "damage" ->
                target.damage(
                        arguments.number("amount"),
                        arguments.text("type"),
                        arguments.flag("ignore_immunity"),
                        run.caster());
            case "heal" -> target.heal(arguments.number("amount"));
            case "knockback" -> knockBack(run, arguments, target);
            case "ignite" -> target.ignite(arguments.whole("duration"));
            case "give_potion_effect" ->
                target.addEffect(
                        arguments.text("type"),
                        arguments.whole("level"),
                        arguments.whole("duration"),
                        arguments.flag("ambient"),
                        arguments.flag("particles"),
                        arguments.flag("icon"));
            case "send_message", "send_title", "send_action_bar" -> Messages.send(run, arguments, target);
            case "run_command_as_console" ->
                target.runCommand(run.permitted(arguments
                        .placeholders()
                        .inCommand(arguments.template("command"))
                        .strip()
                        .replaceFirst("^/", "")));
            case "play_animation" ->
                run.play(target, arguments.text("animation"), arguments.text("channel"), arguments.number("speed"));
            case "set_state" ->
                run.change(
                        target,
                        tracked -> tracked.actor()
                                .setState(
                                        arguments.text("layer"),
                                        arguments.text("state"),
                                        StateOptions.DEFAULT.withSpeed(arguments.number("speed"))));
            case "set_open" -> setOpen(target, arguments.flag("open"));
            case "set_variable" ->
                run.change(
                        target,
                        tracked ->
                                tracked.setVariable(arguments.text("name"), Literals.valueOf(arguments.text("value"))));
            default -> throw new IllegalArgumentException("this server does not have the action");
        }
    }

    /** A place is refused, so that a stranger's file cannot open the doors around its mob. */
    private static void setOpen(WorldObject target, boolean isOpen) {
        if (!(target instanceof WorldBlock block)) {
            throw new IllegalArgumentException("the target is not a block");
        }
        block.setWhollyOpen(isOpen);
    }

    private static ParticleData particleData(Arguments arguments, Position origin) {
        ParticleData defaults = ParticleData.defaults(origin);
        int rgb = arguments.has("color") ? arguments.rgb("color") : defaults.rgb();
        return new ParticleData(
                rgb,
                arguments.has("to_color") ? arguments.rgb("to_color") : rgb,
                arguments.has("size") ? (float) arguments.number("size") : defaults.size(),
                arguments.has("block") ? arguments.text("block") : defaults.block(),
                arguments.has("item") ? arguments.text("item") : defaults.item(),
                origin,
                // The game refuses a trail that takes no time.
                arguments.has("duration") ? Math.max(1, arguments.whole("duration")) : defaults.travelTicks());
    }

    /** Pushes a target away from the origin, or the way that the origin faces if the target stands on it. */
    private static void knockBack(LineExecution run, Arguments arguments, WorldObject target) {
        // A caster that pushes itself is leaping, which its resistance must not prevent.
        double share = target.key().equals(run.caster().key()) ? 1 : 1 - target.knockbackResistance();
        if (share <= 0) {
            return;
        }
        Offset away = run.origin().to(target.position());
        if (away.horizontalLength() < 1e-6) {
            away = new Offset(0, 0, 1).turnedBy(run.origin().yaw());
        }
        double scale = share * arguments.number("strength") / away.horizontalLength();
        target.push(new Offset(away.x() * scale, share * arguments.number("up"), away.z() * scale));
    }
}
