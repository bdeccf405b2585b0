package dev.cueline.plugin.commands;

import dev.cueline.host.AnimationService;
import dev.cueline.host.tracking.EntityTracker;
import dev.cueline.plugin.commands.calls.Call;
import dev.cueline.plugin.commands.calls.Subcommand;
import java.util.Locale;
import org.bukkit.command.CommandSender;

/** {@code /cueline stats}: how much is stepped, and what that costs. */
final class StatsCommand extends Subcommand {
    private final AnimationService service;

    StatsCommand(AnimationService service) {
        super("stats");
        this.service = service;
    }

    @Override
    public void run(Call call) {
        CommandSender sender = call.sender();
        EntityTracker.Statistics figures = service.entities().statistics();
        sender.sendMessage("Entities and blocks: " + figures.trackedEntities() + ", awake: " + figures.awake());
        sender.sendMessage(String.format(
                Locale.ROOT,
                "Batches: %d, steps: %d, mean per batch with sensing and listeners: %.3f ms",
                figures.batches(),
                figures.steps(),
                figures.busyNanos() / 1e6 / Math.max(1, figures.batches())));
    }
}
