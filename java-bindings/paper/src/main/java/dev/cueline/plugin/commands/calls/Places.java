package dev.cueline.plugin.commands.calls;

import dev.cueline.host.world.Position;
import dev.cueline.plugin.world.Platform;
import dev.cueline.plugin.world.PositionObject;
import dev.cueline.plugin.world.WorldGrid;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Consumer;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.bukkit.World;
import org.bukkit.block.Block;
import org.bukkit.command.BlockCommandSender;
import org.bukkit.command.CommandSender;
import org.bukkit.entity.Entity;
import org.jspecify.annotations.Nullable;

/** The places that commands name, as {@code x,y,z} or {@code x,y,z,world}. A {@code ~} counts from the executor. */
public record Places(Platform platform) {
    /** Where the executor is. */
    public static final String HERE = "~,~,~";

    private static final String NUMBER = "-?(?:\\d{1,8}(?:\\.\\d{1,30})?|\\.\\d{1,30})";
    private static final String COORDINATE = "(~|~?" + NUMBER + ")";
    private static final Pattern PLACE =
            Pattern.compile(COORDINATE + "," + COORDINATE + "," + COORDINATE + "(?:,(.+))?");
    private static final double BLOCK_CENTRE = 0.5;

    static boolean isPlace(String word) {
        return PLACE.matcher(word).matches();
    }

    /** The words, with an {@code x y z} that starts at {@code index} made into one. */
    static List<String> joined(List<String> words, int index) {
        if (index < 0 || index + 3 > words.size()) {
            return words;
        }
        List<String> result = new ArrayList<>(words);
        List<String> three = result.subList(index, index + 3);
        String place = String.join(",", three);
        if (three.stream().allMatch(word -> word.matches(COORDINATE))) {
            three.clear();
            three.add(place);
        }
        return result;
    }

    /** Runs a task, now if it can, on the thread that owns a place. It tells the sender of any refusal. */
    public void runAt(CommandSender sender, CommandSender executor, String word, Consumer<Position> task) {
        platform.commands()
                .runWhereSelectable(
                        executor,
                        "",
                        () -> Call.reportingRefusal(sender, () -> {
                            Position position = parse(executor, word);
                            PositionObject place = new PositionObject(platform, position);
                            if (place.isOwned()) {
                                task.accept(position);
                            } else {
                                place.runOnOwner(() -> Call.reportingRefusal(sender, () -> task.accept(position)));
                            }
                        }));
    }

    /** As in the game's commands, a whole x or z means the middle of that block. Call it on the executor's thread. */
    Position parse(CommandSender executor, String word) {
        Matcher parts = PLACE.matcher(word);
        if (!parts.matches()) {
            throw new IllegalArgumentException("`" + word + "` is not a place; write `x y z` or `x,y,z,world`");
        }
        Position origin = originOf(executor);
        return new Position(
                worldNamed(parts.group(4), (World) origin.world()),
                coordinate(parts.group(1), origin.x(), BLOCK_CENTRE),
                coordinate(parts.group(2), origin.y(), 0),
                coordinate(parts.group(3), origin.z(), BLOCK_CENTRE),
                origin.yaw(),
                0);
    }

    private static double coordinate(String text, double origin, double addedIfWhole) {
        if (text.startsWith("~")) {
            return origin + (text.length() == 1 ? 0 : Double.parseDouble(text.substring(1)));
        }
        return Double.parseDouble(text) + (text.contains(".") ? 0 : addedIfWhole);
    }

    /** The console stands at the spawn of the first world. */
    private Position originOf(CommandSender executor) {
        if (executor instanceof Entity entity) {
            return Platform.positionOf(entity.getLocation());
        }
        if (executor instanceof BlockCommandSender commandBlock) {
            Block block = commandBlock.getBlock();
            return new Position(
                    block.getWorld(),
                    block.getX() + BLOCK_CENTRE,
                    block.getY() + BLOCK_CENTRE,
                    block.getZ() + BLOCK_CENTRE,
                    0,
                    0);
        }
        return Platform.positionOf(platform.server.getWorlds().get(0).getSpawnLocation());
    }

    private World worldNamed(@Nullable String name, World otherwise) {
        return name == null
                ? otherwise
                : platform.server.getWorlds().stream()
                        .filter(world -> new WorldGrid(platform, world).isNamed(name))
                        .findFirst()
                        .orElseThrow(() -> new IllegalArgumentException("no world is named `" + name + "`"));
    }
}
