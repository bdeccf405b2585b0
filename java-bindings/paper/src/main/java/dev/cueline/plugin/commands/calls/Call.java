package dev.cueline.plugin.commands.calls;

import dev.cueline.plugin.world.BukkitObject;
import java.util.List;
import org.bukkit.command.CommandSender;
import org.jspecify.annotations.Nullable;

/**
 * One use of a subcommand.
 *
 * @param executor whom {@code @s} and {@code look} go by
 * @param targets empty for a subcommand that takes none
 * @param words those after the subcommand's name
 */
public record Call(CommandSender sender, CommandSender executor, List<BukkitObject> targets, List<String> words) {
    /** Null if it was left out. */
    public @Nullable String optionalWord(int index) {
        return index < words.size() ? words.get(index) : null;
    }

    /** Runs a part of a subcommand, which throws IllegalArgumentException to refuse. */
    public static void reportingRefusal(CommandSender sender, Runnable part) {
        try {
            part.run();
        } catch (IllegalArgumentException refusal) {
            sender.sendMessage("Refused: " + refusal.getMessage());
        }
    }
}
