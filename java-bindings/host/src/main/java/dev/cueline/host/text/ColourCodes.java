package dev.cueline.host.text;

import java.util.regex.Pattern;

/** The game's legacy codes, which every server reads. */
public final class ColourCodes {
    private static final Pattern WRITTEN = Pattern.compile("&([0-9a-fk-or]|#[0-9a-f]{6})", Pattern.CASE_INSENSITIVE);

    private ColourCodes() {}

    /** Turns {@code &c} and {@code &#rrggbb} into codes. */
    public static String translate(String text) {
        return WRITTEN.matcher(text).replaceAll(match -> of(match.group(1)));
    }

    /** The code for one character, or for {@code #rrggbb}. */
    static String of(String colour) {
        return colour.replace('#', 'x').replaceAll("\\w", "§$0");
    }
}
