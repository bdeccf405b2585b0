package dev.cueline.plugin.commands;

import dev.cueline.Actor;
import dev.cueline.CuelineException;
import dev.cueline.Recording;
import dev.cueline.host.AnimationService;
import dev.cueline.host.tracking.TrackedEntity;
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
    static final String USUAL_SECONDS = "30";

    private static final int TICKS_PER_SECOND = 20;
    private static final int MAX_SECONDS = TrackedEntity.MAX_RECORDING_TICKS / TICKS_PER_SECOND;
    private static final DateTimeFormatter STAMP =
            DateTimeFormatter.ofPattern("yyyyMMdd-HHmmss-SSS").withZone(ZoneId.systemDefault());

    /** Starts a recording, or saves the one that is running. */
    void toggle(CommandSender sender, WorldObject target, String secondsWord) {
        int seconds = secondsWord.matches("[0-9]{1,4}") ? Integer.parseInt(secondsWord) : 0;
        if (seconds < 1 || seconds > MAX_SECONDS) {
            throw new IllegalArgumentException(
                    "the seconds must be from 1 to " + MAX_SECONDS + ", not `" + secondsWord + "`");
        }
        try {
            service.entities().change(target, tracked -> {
                if (!tracked.finishRecording()) {
                    tracked.startRecording(seconds * TICKS_PER_SECOND, () -> save(sender, target, tracked.actor()));
                    sender.sendMessage("Recording for " + seconds + " s. Its controller starts over, and its"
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
