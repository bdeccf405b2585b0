package dev.cueline.plugin.commands;

import dev.cueline.Actor;
import dev.cueline.CuelineException;
import dev.cueline.Recording;
import dev.cueline.host.AnimationService;
import dev.cueline.host.world.ObjectGoneException;
import dev.cueline.host.world.WorldObject;
import dev.cueline.plugin.commands.calls.Call;
import dev.cueline.plugin.commands.calls.Seconds;
import dev.cueline.plugin.commands.calls.Subcommand;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Instant;
import java.time.ZoneId;
import java.time.format.DateTimeFormatter;
import org.bukkit.command.CommandSender;

/** {@code /cueline record}: saves an entity's calls and facts in {@code folder}, as a scenario. */
final class RecordCommand extends Subcommand {
    private static final DateTimeFormatter STAMP =
            DateTimeFormatter.ofPattern("yyyyMMdd-HHmmss-SSS").withZone(ZoneId.systemDefault());

    private final AnimationService service;
    private final Path folder;

    RecordCommand(AnimationService service, Path folder) {
        super("record", TARGET, "[seconds]");
        this.service = service;
        this.folder = folder;
    }

    /** Starts a recording, or saves the one that is running. */
    @Override
    public void run(Call call) {
        CommandSender sender = call.sender();
        WorldObject target = call.targets().get(0);
        Seconds seconds = Seconds.afterTarget(call.words());
        try {
            service.entities().change(target, tracked -> {
                if (!tracked.finishRecording()) {
                    tracked.startRecording(seconds.ticks(), () -> save(sender, target, tracked.actor()));
                    sender.sendMessage("Recording for " + seconds.count() + " s. Its controller starts over, and its"
                            + " playbacks are cancelled. Repeat the command to save sooner.");
                }
            });
        } catch (CuelineException | ObjectGoneException refusal) {
            throw new IllegalArgumentException(refusal.getMessage(), refusal);
        }
    }

    private void save(CommandSender sender, WorldObject target, Actor actor) {
        Path file = folder.resolve(STAMP.format(Instant.now()) + "-" + target.key() + ".yml");
        try {
            Recording recording = actor.finishRecording(folder);
            Files.createDirectories(folder);
            Files.writeString(file, recording.scenario());
            sender.sendMessage("Saved " + recording.ticks() + " ticks as " + file);
            recording.warnings().forEach(warning -> sender.sendMessage("Warning: " + warning));
        } catch (IOException | CuelineException failure) {
            sender.sendMessage("The recording could not be saved: " + failure);
        }
    }
}
