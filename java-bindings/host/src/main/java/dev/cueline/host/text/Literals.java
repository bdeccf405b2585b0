package dev.cueline.host.text;

import dev.cueline.Value;
import java.util.regex.Pattern;

/** Values as users write them in an action line or a command. */
public final class Literals {
    private static final Pattern NUMBER = Pattern.compile("-?\\d{1,30}(\\.\\d+)?");

    private Literals() {}

    /** A number or a flag if it reads as one, and otherwise a string. */
    public static Value valueOf(String text) {
        if (text.equals("true") || text.equals("false")) {
            return Value.of(text.equals("true"));
        }
        return NUMBER.matcher(text).matches() ? Value.of(Float.parseFloat(text)) : Value.of(text);
    }
}
