package dev.cueline.plugin.commands.calls;

import dev.cueline.host.world.Position;
import dev.cueline.plugin.world.BlockObject;
import dev.cueline.plugin.world.BukkitObject;
import dev.cueline.plugin.world.EntityObject;
import dev.cueline.plugin.world.Platform;
import dev.cueline.plugin.world.Sightline;
import java.util.List;
import java.util.function.Consumer;
import org.bukkit.World;
import org.bukkit.block.Block;
import org.bukkit.command.CommandSender;
import org.bukkit.entity.Entity;
import org.bukkit.entity.LivingEntity;

/** The entities, or the block, that the target of a subcommand names. */
public record Targets(Platform platform) {
    static final String LOOKED_AT = "look";
    /** No player's name has a hyphen. */
    static final String LOOKED_AT_BLOCK = "look-block";

    static final String SELF = "@s";
    private static final int BLOCK_RANGE_BLOCKS = 16;

    /** Runs a task, now if it can, with what a word names. It tells the sender of any refusal. */
    public void runWith(CommandSender sender, CommandSender executor, String word, Consumer<List<BukkitObject>> task) {
        if (Places.isPlace(word)) {
            new Places(platform).runAt(sender, executor, word, position -> task.accept(List.of(blockAt(position))));
        } else {
            runWhereNamed(
                    executor, word, () -> Call.reportingRefusal(sender, () -> task.accept(named(executor, word))));
        }
    }

    /** Like {@link #runWith}, where only a block will do, and so {@code look} means one. */
    public void runWithBlock(CommandSender sender, CommandSender executor, String word, Consumer<BlockObject> task) {
        if (!Places.isPlace(word) && !word.equals(LOOKED_AT) && !word.equals(LOOKED_AT_BLOCK)) {
            throw new IllegalArgumentException("`" + word + "` is not a block; write `look`, `x y z` or `x,y,z,world`");
        }
        runWith(
                sender,
                executor,
                word.equals(LOOKED_AT) ? LOOKED_AT_BLOCK : word,
                found -> task.accept((BlockObject) found.get(0)));
    }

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
        if (Places.isPlace(word)) {
            return List.of(blockAt(new Places(platform).parse(executor, word)));
        }
        if (word.equals(LOOKED_AT_BLOCK)) {
            Block seen =
                    executor instanceof LivingEntity viewer ? viewer.getTargetBlockExact(BLOCK_RANGE_BLOCKS) : null;
            if (seen == null) {
                throw new IllegalArgumentException("no block is in sight");
            }
            return List.of(baseOf(new BlockObject(platform, seen)));
        }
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

    private BlockObject blockAt(Position position) {
        World world = (World) position.world();
        return baseOf(new BlockObject(platform, world.getBlockAt(Platform.locationOf(position))));
    }

    /** A block of another region cannot be read, and so stands for itself. */
    private static BlockObject baseOf(BlockObject block) {
        return block.isOwned() ? (BlockObject) block.loadedBase() : block;
    }
}
