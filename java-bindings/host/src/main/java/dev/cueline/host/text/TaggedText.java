package dev.cueline.host.text;

import java.util.List;
import java.util.Locale;
import java.util.Set;
import java.util.function.Consumer;
import java.util.regex.MatchResult;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;

/**
 * A text in MiniMessage. Placeholders' values stay outside the markup, where a {@link #slot} stands for each, so no
 * parser ever reads them.
 */
public record TaggedText(String markup, List<String> values) {
    private static final String SLOT_PREFIX = "cueline_value_";
    private static final String SLOT = "<" + SLOT_PREFIX + "\\d++>";
    private static final String ARGUMENT =
            ":('(?:\\\\.|[^'\\\\]++)*+'|\"(?:\\\\.|[^\"\\\\]++)*+\"|(?:" + SLOT + "|[^:<>]++)*+)";
    private static final Pattern ARGUMENTS = Pattern.compile(ARGUMENT);
    /** An escape, or a tag with its slash, name and arguments as groups 1 to 3. */
    static final Pattern TOKEN = Pattern.compile("\\\\[\\\\<]|<(/?)([!#\\w-]++)((?:" + ARGUMENT + ")*+)/?>");

    /** With a click or a shift-click, these would have a player run what a file may not. */
    private static final Set<String> COMMANDING_TAGS = Set.of("click", "insert", "insertion");
    /** The tags whose first argument is followed by text to show. */
    private static final Set<String> TAGS_WITH_TEXT =
            Set.of("hover", "lang", "tr", "translate", "lang_or", "tr_or", "translate_or");

    /** The tag that stands for the value at an index. */
    public static String slot(int index) {
        return "<" + slotName(index) + ">";
    }

    public static String slotName(int index) {
        return SLOT_PREFIX + index;
    }

    /**
     * Leaves out the tags that could run a command, with a warning. Throws IllegalArgumentException for a legacy code,
     * and for a slot in an argument that is not text.
     */
    public static TaggedText checked(String markup, List<String> values, Consumer<String> warnings) {
        if (markup.indexOf('§') >= 0) {
            throw new IllegalArgumentException("MiniMessage has no `§` codes; write a tag such as `<red>`");
        }
        return new TaggedText(
                TOKEN.matcher(markup).replaceAll(token -> Matcher.quoteReplacement(checked(token, warnings))), values);
    }

    private static String checked(MatchResult token, Consumer<String> warnings) {
        if (token.group(2) == null) {
            return token.group();
        }
        String name = nameOf(token);
        if (COMMANDING_TAGS.contains(name)) {
            warnings.accept("the tag `<" + name + ">` is left out, since it could make a player run a command");
            return "";
        }
        if (!token.group(3).contains(SLOT_PREFIX)) {
            return token.group();
        }
        List<String> arguments = argumentsOf(token);
        String first = unquoted(arguments.get(0));
        if (!TAGS_WITH_TEXT.contains(name)
                || first.contains(SLOT_PREFIX)
                || (name.equals("hover") && !first.equalsIgnoreCase("show_text"))) {
            throw new IllegalArgumentException(
                    "a placeholder is only text, so it cannot be this argument of `<" + name + ">`");
        }
        // Outside quotes, a slot's bracket would end the tag.
        return arguments.stream()
                .map(it ->
                        it.contains(SLOT_PREFIX) && unquoted(it).equals(it) ? "'" + it.replace("'", "\\'") + "'" : it)
                .collect(Collectors.joining(":", "<" + name + ":", ">"));
    }

    static String nameOf(MatchResult tag) {
        return tag.group(2).toLowerCase(Locale.ROOT);
    }

    /** With their quotes. */
    static List<String> argumentsOf(MatchResult tag) {
        return ARGUMENTS.matcher(tag.group(3)).results().map(it -> it.group(1)).toList();
    }

    static String unquoted(String argument) {
        return argument.matches("(?s)(['\"]).*\\1") ? argument.substring(1, argument.length() - 1) : argument;
    }
}
