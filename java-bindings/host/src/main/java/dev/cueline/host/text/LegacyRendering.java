package dev.cueline.host.text;

import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.regex.MatchResult;
import java.util.regex.Matcher;

/** Shows a tagged text with legacy codes, on a server without MiniMessage. Colours and decorations survive. */
public final class LegacyRendering {
    /** In the order of their codes. */
    private static final List<String> COLOURS =
            List.of(("black dark_blue dark_green dark_aqua dark_red dark_purple gold gray"
                            + " dark_gray blue green aqua red light_purple yellow white")
                    .split(" "));

    private static final Map<String, String> DECORATIONS = Map.ofEntries(
            Map.entry("obfuscated", "§k"),
            Map.entry("obf", "§k"),
            Map.entry("bold", "§l"),
            Map.entry("b", "§l"),
            Map.entry("strikethrough", "§m"),
            Map.entry("st", "§m"),
            Map.entry("underlined", "§n"),
            Map.entry("u", "§n"),
            Map.entry("italic", "§o"),
            Map.entry("i", "§o"),
            Map.entry("em", "§o"));

    /** An open tag, with the style of the text inside it. */
    private record Scope(String name, String colour, String decorations) {
        Scope in(String tag, String newColour) {
            return new Scope(tag, newColour.isEmpty() ? colour : newColour, decorations);
        }

        String codes() {
            return colour + decorations;
        }
    }

    private final List<String> values;
    private final List<Scope> open = new ArrayList<>(List.of(new Scope("", "", "")));
    private final StringBuilder shown = new StringBuilder();
    private String shownCodes = "";

    private LegacyRendering(List<String> values) {
        this.values = values;
    }

    public static String of(TaggedText text) {
        LegacyRendering rendering = new LegacyRendering(text.values());
        Matcher token = TaggedText.TOKEN.matcher(text.markup());
        int end = 0;
        while (token.find()) {
            rendering.write(text.markup().substring(end, token.start()));
            rendering.read(token);
            end = token.end();
        }
        rendering.write(text.markup().substring(end));
        return rendering.shown.toString();
    }

    private Scope innermost() {
        return open.get(open.size() - 1);
    }

    private void write(String text) {
        String codes = innermost().codes();
        if (!text.isEmpty() && !codes.equals(shownCodes)) {
            shown.append(shownCodes.isEmpty() ? "" : "§r").append(codes);
            shownCodes = codes;
        }
        shown.append(text);
    }

    private void read(MatchResult token) {
        if (token.group(2) == null) {
            write(token.group().substring(1));
            return;
        }
        String name = TaggedText.nameOf(token);
        List<String> arguments =
                TaggedText.argumentsOf(token).stream().map(TaggedText::unquoted).toList();
        boolean isKnown =
                token.group(1).isEmpty() ? start(name, arguments.isEmpty() ? "" : arguments.get(0)) : end(name);
        if (!isKnown) {
            write(token.group());
        }
    }

    private boolean start(String name, String argument) {
        Scope outer = innermost();
        switch (name) {
            case "reset" -> open.subList(1, open.size()).clear();
            case "newline", "br" -> write("\n");
            case "key", "lang", "tr", "translate", "lang_or", "tr_or", "translate_or" -> write(argument);
            case "color", "colour", "c", "gradient", "transition" -> open.add(outer.in(name, colourCode(argument)));
            case "rainbow", "hover", "font", "shadow", "!shadow" -> open.add(outer.in(name, ""));
            default -> {
                return startStyle(name, argument) || writeValue(name);
            }
        }
        return true;
    }

    private boolean startStyle(String name, String argument) {
        Scope outer = innermost();
        String decoration = DECORATIONS.get(name.replace("!", ""));
        if (decoration != null) {
            String others = outer.decorations.replace(decoration, "");
            boolean isOff = name.startsWith("!") || argument.equals("false");
            return open.add(new Scope(name, outer.colour, isOff ? others : others + decoration));
        }
        String colour = colourCode(name);
        return !colour.isEmpty() && open.add(outer.in(name, colour));
    }

    private boolean writeValue(String name) {
        for (int index = 0; index < values.size(); index++) {
            if (name.equals(TaggedText.slotName(index))) {
                write(values.get(index));
                return true;
            }
        }
        return false;
    }

    private boolean end(String name) {
        for (int depth = open.size() - 1; depth > 0; depth--) {
            if (open.get(depth).name.equals(name)) {
                open.subList(depth, open.size()).clear();
                return true;
            }
        }
        return false;
    }

    /** Empty for a word that is no colour. */
    private static String colourCode(String word) {
        int index = COLOURS.indexOf(word.toLowerCase(Locale.ROOT).replace("grey", "gray"));
        return index >= 0
                ? ColourCodes.of(Integer.toHexString(index))
                : word.matches("#\\p{XDigit}{6}") ? ColourCodes.of(word) : "";
    }
}
