package dev.cueline.plugin.commands;

import dev.cueline.api.CuelineResult;
import dev.cueline.host.AnimationService;
import dev.cueline.plugin.backend.ApiAnimator;
import dev.cueline.plugin.commands.calls.Call;
import dev.cueline.plugin.commands.calls.Seconds;
import dev.cueline.plugin.commands.calls.Subcommand;
import dev.cueline.plugin.outline.Outlines;
import dev.cueline.plugin.world.BukkitObject;
import dev.cueline.plugin.world.EntityObject;
import dev.cueline.plugin.world.Platform;
import org.bukkit.entity.Player;

/** {@code /cueline show}: outlines a target's model and hits for the sender. */
final class ShowCommand extends Subcommand {
    private final Platform platform;
    private final AnimationService service;
    private final Outlines outlines;

    ShowCommand(Platform platform, AnimationService service) {
        super("show", TARGET, "[seconds]");
        this.platform = platform;
        this.service = service;
        outlines = new Outlines(service.poses());
    }

    @Override
    public void run(Call call) {
        if (!(call.sender() instanceof Player player)) {
            throw new IllegalArgumentException("only a player can see particles");
        }
        Seconds seconds = Seconds.afterTarget(call.words());
        BukkitObject target = call.targets().get(0);
        if (!outlines.toggle(new EntityObject(platform, player), target, seconds.ticks())) {
            player.sendMessage("No longer showing it.");
            return;
        }
        player.sendMessage("Showing for " + seconds.count()
                + " s: cubes in white, locators in green, hits in red. Repeat the command to stop sooner.");
        CuelineResult<?> bones =
                new ApiAnimator(service, service.owner(), target).pose().skeleton();
        if (bones.isFailure()) {
            player.sendMessage("Only cones can show: " + bones.message() + ".");
        }
    }

    @Override
    public void stop() {
        outlines.endAll();
    }
}
