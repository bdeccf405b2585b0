package dev.cueline.plugin.paper;

import java.util.ArrayList;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.bukkit.Location;

/** A selector in a command that searches a box of the world, which on Folia only the box's own region may do. */
record AreaSelector(String before, String text, String after) {
    private static final Pattern START = Pattern.compile("(?<![^ ])@[en]\\[");
    private static final Pattern BOUNDED = Pattern.compile("[\\[,] *(distance *= *[\\d.]*\\d *[,\\]]|d[xyz] *=)");
    /** The game finds players in a list, whatever the area. */
    private static final Pattern PLAYERS_ONLY = Pattern.compile("[\\[,] *type *= *(minecraft:)?player *[,\\]]");

    static List<AreaSelector> allIn(String command) {
        List<AreaSelector> found = new ArrayList<>();
        Matcher start = START.matcher(command);
        for (int end = 0; start.find(end); ) {
            end = endOfOptions(command, start.end());
            String text = command.substring(start.start(), end);
            if (BOUNDED.matcher(text).find() && !PLAYERS_ONLY.matcher(text).find()) {
                found.add(new AreaSelector(command.substring(0, start.start()), text, command.substring(end)));
            }
        }
        return found;
    }

    /** Options may hold lists and quoted text. */
    private static int endOfOptions(String command, int start) {
        int index = start;
        char quote = 0;
        for (int depth = 1; depth > 0 && index < command.length(); index++) {
            char next = command.charAt(index);
            if (quote != 0 && next == '\\') {
                index++;
            } else if (quote != 0) {
                quote = next == quote ? 0 : quote;
            } else if (next == '"' || next == '\'') {
                quote = next;
            } else if (next == '[' || next == ']') {
                depth += next == '[' ? 1 : -1;
            }
        }
        return Math.min(index, command.length());
    }

    /** Whether the command only asks if there is such an entity. */
    boolean isCondition() {
        return before.endsWith(" if entity ") || before.endsWith(" unless entity ");
    }

    /** Where the search starts, for a command that is run at {@code place}. */
    Location origin(Location place) {
        return new Location(
                place.getWorld(), coordinate("x", place.getX()), place.getY(), coordinate("z", place.getZ()), 0, 0);
    }

    private double coordinate(String axis, double otherwise) {
        Matcher option = Pattern.compile("[\\[,] *" + axis + " *= *(-?\\d{1,8}(\\.\\d+)?)")
                .matcher(text);
        return option.find() ? Double.parseDouble(option.group(1)) : otherwise;
    }
}
