package dev.cueline.simulation;

import java.util.List;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.function.Predicate;
import org.bukkit.command.CommandSender;
import org.bukkit.command.ConsoleCommandSender;

/** The console, and what any other sender of commands has. */
public class SimulatedSender implements CommandSender {
    public final List<String> messages = new CopyOnWriteArrayList<>();
    public volatile Predicate<String> permissions = permission -> true;

    @Override
    public String getName() {
        return "CONSOLE";
    }

    @Override
    public boolean hasPermission(String permission) {
        return permissions.test(permission);
    }

    @Override
    public void sendMessage(String message) {
        messages.add(message);
    }

    /** The server's own. */
    public static final class Console extends SimulatedSender implements ConsoleCommandSender {}
}
