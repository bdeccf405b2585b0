package dev.cueline.host.actions;

import dev.cueline.Stage;
import dev.cueline.host.world.Offset;
import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.Map;

/**
 * The arguments of a stage, with placeholders filled. The engine has brought each number within its range. A value that
 * does not suit throws IllegalArgumentException.
 */
record Arguments(Stage stage, Placeholders placeholders) {
    /** The argument as written, or empty if it was left out. */
    String template(String name) {
        return stage.argument(name).orElse("");
    }

    boolean has(String name) {
        return stage.argument(name).isPresent();
    }

    String text(String name) {
        String template = template(name);
        return Placeholders.occurIn(template) ? stage.resolveArgument(name, placeholders.inText(template)) : template;
    }

    boolean flag(String name) {
        return text(name).equals("true");
    }

    double number(String name) {
        return Double.parseDouble(text(name));
    }

    int whole(String name) {
        return (int) number(name);
    }

    /** A colour, as 0xRRGGBB. */
    int rgb(String name) {
        return Integer.decode(text(name));
    }

    Offset offset(String prefix) {
        return new Offset(number(prefix + "x"), number(prefix + "y"), number(prefix + "z"));
    }

    Map<String, String> all() {
        Map<String, String> filled = new LinkedHashMap<>();
        for (Stage.Argument argument : stage.arguments()) {
            filled.merge(argument.name(), placeholders.inText(argument.value()), (words, word) -> words + " " + word);
        }
        return Collections.unmodifiableMap(filled);
    }
}
