package dev.cueline.plugin.commands.calls;

import java.util.List;
import java.util.stream.Stream;
import org.bukkit.command.CommandSender;

/** A subcommand of {@code /cueline}, with the permission {@code cueline.command.NAME}. */
public abstract class Subcommand {
    /** As the first parameter, it is resolved before {@link #run}. */
    protected static final String TARGET = "<target>";

    protected static final String BLOCK = "<block>";
    protected static final String PLACE = "[place]";

    private final String name;
    private final List<String> parameters;

    /** Angle brackets mark a parameter that is required, and three dots a last one that takes any number of words. */
    protected Subcommand(String name, String... parameters) {
        this.name = name;
        this.parameters = List.of(parameters);
    }

    /** Throws IllegalArgumentException to refuse. */
    public abstract void run(Call call);

    /** What the last of {@code words}, which follow the subcommand's name, could become. */
    public Stream<String> options(Completions completions, CommandSender executor, List<String> words) {
        if (words.size() > parameters.size()) {
            return Stream.empty();
        }
        String parameter = parameters.get(words.size() - 1);
        return completions.of(parameter.substring(1, parameter.length() - 1), executor, words);
    }

    /** Ends what is still running, since Cueline is being disabled. */
    public void stop() {}

    public final String name() {
        return name;
    }

    public final String permission() {
        return "cueline.command." + name;
    }

    public final boolean isOpenTo(CommandSender sender) {
        return sender.hasPermission(permission());
    }

    public final boolean takesTarget() {
        return parameters.indexOf(TARGET) == 0;
    }

    /** The words after the subcommand's name, with the {@code x y z} of a target, block or place made into one. */
    public final List<String> withPlaceJoined(List<String> words) {
        int index =
                Math.max(parameters.indexOf(TARGET), Math.max(parameters.indexOf(BLOCK), parameters.indexOf(PLACE)));
        return Places.joined(words, index);
    }

    public final boolean accepts(int wordCount) {
        return wordCount >= parameters.stream().filter(it -> it.startsWith("<")).count()
                && (wordCount <= parameters.size() || parameters.stream().anyMatch(it -> it.contains("...")));
    }

    public final String usage() {
        return ("/cueline " + name + " " + String.join(" ", parameters)).strip();
    }
}
