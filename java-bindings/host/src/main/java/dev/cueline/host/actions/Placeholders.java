package dev.cueline.host.actions;

import dev.cueline.Fact;
import dev.cueline.Value;
import dev.cueline.host.text.ColourCodes;
import dev.cueline.host.text.Literals;
import dev.cueline.host.text.TaggedText;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Objects;
import java.util.function.BiFunction;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/**
 * Fills {@code %placeholders%} in the arguments of a line that is already parsed. A value is never read again, and
 * each kind of argument keeps it from meaning more than text there.
 */
final class Placeholders {
    private static final String NAME = "%([\\p{L}_][^%\\s]*)%";
    private static final Pattern PLACEHOLDER = Pattern.compile(NAME);
    private static final Pattern IN_MOLANG = Pattern.compile("'" + NAME + "'|'[^']*'|" + NAME);
    private static final Pattern MARKUP = Pattern.compile("[§\\p{Cntrl}]");
    private static final Pattern PLAIN_WORD = Pattern.compile("[\\p{L}\\p{N}_.:+-]+");
    private static final Pattern BEFORE_COMMAND_NAME = Pattern.compile("(^[ /]*| run +)\\S*$");

    private final Function<String, @Nullable String> values;

    /** {@code values} answers null for a name that it does not know, which then stays as written. */
    Placeholders(Function<String, @Nullable String> values) {
        this.values = values;
    }

    static boolean occurIn(String text) {
        return text.indexOf('%') >= 0 && PLACEHOLDER.matcher(text).find();
    }

    String inText(String template) {
        return fill(template, (start, value) -> value);
    }

    /** Only the author's own {@code &} codes become colours. */
    String inMessage(String template) {
        return fill(
                ColourCodes.translate(template),
                (start, value) -> MARKUP.matcher(value).replaceAll(""));
    }

    /** Only the author's own tags are read as tags. */
    TaggedText inTaggedText(String template, Consumer<String> warnings) {
        List<String> texts = new ArrayList<>();
        String markup = fill(template, (start, value) -> {
            texts.add(MARKUP.matcher(value).replaceAll(""));
            return TaggedText.slot(texts.size() - 1);
        });
        return TaggedText.checked(markup, texts, warnings);
    }

    /** Commands have no common way to quote, so a value must be one plain word, and not a command's name. */
    String inCommand(String template) {
        return fill(template, (start, value) -> {
            if (BEFORE_COMMAND_NAME.matcher(template.substring(0, start)).find()) {
                throw new IllegalArgumentException("a placeholder cannot name a command");
            }
            if (!PLAIN_WORD.matcher(value).matches() || value.equals("run")) {
                throw new IllegalArgumentException(
                        "in a command, a placeholder's value must be one word of letters, digits and `_.:+-`, other than `run`");
            }
            return value;
        });
    }

    /** Turns each placeholder into a query, and puts its value in {@code facts}. */
    String inMolang(String template, Map<Fact, Value> facts) {
        return IN_MOLANG.matcher(template).replaceAll(match -> {
            boolean isQuoted = match.group(1) != null;
            String name = isQuoted ? match.group(1) : match.group(2);
            if (name == null) {
                if (occurIn(match.group())) {
                    throw new IllegalArgumentException(
                            "in a condition, a placeholder must be a whole value, not part of a string");
                }
                return Matcher.quoteReplacement(match.group());
            }
            String value = Objects.requireNonNullElse(lookUp(name), "");
            String query = "q.placeholder_" + match.start();
            facts.put(Fact.named(query), isQuoted ? Value.of(value) : Literals.valueOf(value));
            return query;
        });
    }

    private @Nullable String lookUp(String name) {
        return values.apply(name.toLowerCase(Locale.ROOT));
    }

    private String fill(String template, BiFunction<Integer, String, String> admit) {
        return PLACEHOLDER.matcher(template).replaceAll(match -> {
            String value = lookUp(match.group(1));
            return Matcher.quoteReplacement(value == null ? match.group() : admit.apply(match.start(), value));
        });
    }
}
