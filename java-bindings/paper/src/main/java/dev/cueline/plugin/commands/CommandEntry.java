package dev.cueline.plugin.commands;

import dev.cueline.host.AnimationService;
import dev.cueline.plugin.world.Platform;
import dev.cueline.plugin.world.ServerCommands;
import java.util.List;
import java.util.function.Consumer;
import org.bukkit.command.CommandSender;
import org.bukkit.plugin.Plugin;
import org.jspecify.annotations.Nullable;

/** {@code /cueline} as the server holds it: before the engine has started, while it runs, and after it has stopped. */
public final class CommandEntry implements ServerCommands.Handler {
    private volatile @Nullable CuelineCommand running;
    /** What {@code /cueline selftest} answers when the native library could not be loaded. */
    private volatile List<String> failedSelfTest = List.of();

    private boolean isRegistered;

    public void start(Platform platform, AnimationService service, Consumer<CommandSender> reload) {
        running = new CuelineCommand(platform, service, reload);
        platform.commands().sendWarningsTo(service.problems()::warnOnce);
        // Paper accepts a registration only the first time that a plugin is enabled.
        if (!isRegistered) {
            isRegistered = true;
            platform.commands().register("cueline", "Plays, inspects and reloads animations", this);
        }
    }

    public void noteMissingLibrary(Plugin plugin, String cause) {
        failedSelfTest = SelfTestReport.ofMissingLibrary(plugin, cause);
    }

    /** Call it before the engine closes. */
    public void stop() {
        CuelineCommand stopping = running;
        running = null;
        if (stopping != null) {
            stopping.stop();
        }
    }

    @Override
    public void run(CommandSender sender, CommandSender executor, List<String> words) {
        CuelineCommand command = running;
        if (command != null) {
            command.run(sender, executor, words);
            return;
        }
        if (words.equals(List.of("selftest")) && sender.hasPermission("cueline.command.selftest")) {
            failedSelfTest.forEach(sender::sendMessage);
        }
        sender.sendMessage("Cueline is not running. The server's log says why.");
    }

    @Override
    public List<String> complete(CommandSender sender, CommandSender executor, List<String> words) {
        CuelineCommand command = running;
        return command == null ? List.of() : command.complete(sender, executor, words);
    }

    @Override
    public boolean isOpenTo(CommandSender sender) {
        CuelineCommand command = running;
        return command != null && command.isOpenTo(sender);
    }
}
