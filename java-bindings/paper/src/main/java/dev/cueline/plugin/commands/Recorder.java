package dev.cueline.plugin.commands;

import dev.cueline.Actor;
import dev.cueline.CuelineException;
import dev.cueline.Recording;
import dev.cueline.host.AnimationService;
import dev.cueline.host.world.ObjectGoneException;
import dev.cueline.host.world.WorldObject;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Instant;
import java.time.ZoneId;
import java.time.format.DateTimeFormatter;
import org.bukkit.command.CommandSender;

/** {@code /cueline record}: saves an entity's calls and facts in {@code folder}, as a scenario. */
record Recorder(AnimationService service, Path folder) {
    private static final DateTimeFormatter STAMP =
            DateTimeFormatter.ofPattern("yyyyMMdd-HHmmss-SSS").withZone(ZoneId.systemDefault());

    /** Starts a recording, or saves the one that is running. */
    void toggle(CommandSender sender, WorldObject target, Seconds seconds) {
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
