package dev.cueline.plugin.commands.calls;

import dev.cueline.plugin.world.BukkitObject;
import dev.cueline.plugin.world.EntityObject;
import dev.cueline.plugin.world.Platform;
import dev.cueline.plugin.world.Sightline;
import java.util.List;
import org.bukkit.command.CommandSender;
import org.bukkit.entity.Entity;

/** The entities that the target of a subcommand names. */
public record Targets(Platform platform) {
    static final String LOOKED_AT = "look";
    static final String SELF = "@s";

    /** Runs a task, now if it can, on a thread on which {@link #named} can answer. */
    public void runWhereNamed(CommandSender executor, String word, Runnable task) {
        if (word.equals(SELF)) {
            task.run();
        } else {
            platform.commands().runWhereSelectable(executor, word, task);
        }
    }

    /** Throws IllegalArgumentException if there are none. */
    public List<BukkitObject> named(CommandSender executor, String word) {
        List<BukkitObject> found;
        if (word.equals(SELF) && executor instanceof Entity self) {
            found = List.of(new EntityObject(platform, self));
        } else if (word.equals(LOOKED_AT) && executor instanceof Entity viewer) {
            found = Sightline.target(platform, viewer).stream().toList();
        } else {
            found = platform.commands().select(executor, word).stream()
                    .<BukkitObject>map(entity -> new EntityObject(platform, entity))
                    .toList();
        }
        if (found.isEmpty()) {
            throw new IllegalArgumentException("no entity matches `" + word + "`");
        }
        return found;
    }
}
