package dev.cueline.plugin.commands;

import dev.cueline.host.AnimationService;
import dev.cueline.host.config.BindingRule;
import dev.cueline.plugin.commands.calls.Call;
import dev.cueline.plugin.commands.calls.Completions;
import dev.cueline.plugin.commands.calls.Subcommand;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Objects;
import java.util.function.Supplier;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.bukkit.command.CommandSender;
import org.jspecify.annotations.Nullable;

/** {@code /cueline list}: what is loaded, a page at a time. */
final class ListCommand extends Subcommand {
    private static final int PAGE_LINES = 15;

    private final Map<String, Supplier<List<String>>> kinds = new LinkedHashMap<>();

    ListCommand(AnimationService service) {
        super("list", "[kind]", "[page]");
        kinds.put("animations", service.engine()::animationIds);
        kinds.put("models", service.engine()::modelNames);
        kinds.put("controllers", service.engine()::controllerIds);
        kinds.put(
                "bindings",
                () -> service.bindings().rules().all().stream()
                        .map(ListCommand::describe)
                        .toList());
    }

    @Override
    public void run(Call call) {
        String kind = call.optionalWord(0);
        if (kind == null) {
            kinds.forEach((name, lines) -> call.sender()
                    .sendMessage("/cueline list " + name + ": " + lines.get().size()));
        } else {
            sendPage(
                    call.sender(),
                    kind.toLowerCase(Locale.ROOT),
                    Objects.requireNonNullElse(call.optionalWord(1), "1"));
        }
    }

    @Override
    public Stream<String> options(Completions completions, CommandSender executor, List<String> words) {
        return words.size() == 1 ? kinds.keySet().stream() : Stream.empty();
    }

    private void sendPage(CommandSender sender, String kind, String pageWord) {
        Supplier<List<String>> source = kinds.get(kind);
        if (source == null) {
            throw new IllegalArgumentException(
                    "the kind must be one of " + String.join(", ", kinds.keySet()) + ", not `" + kind + "`");
        }
        List<String> lines = source.get();
        int pages = Math.max(1, (lines.size() + PAGE_LINES - 1) / PAGE_LINES);
        int page = pageWord.matches("[0-9]{1,6}") ? Integer.parseInt(pageWord) : 0;
        if (page < 1 || page > pages) {
            throw new IllegalArgumentException("the page must be from 1 to " + pages + ", not `" + pageWord + "`");
        }
        sender.sendMessage(
                lines.isEmpty()
                        ? "There are no " + kind + "."
                        : "Page " + page + " of " + pages + " of the " + kind + ":");
        lines.stream()
                .skip((page - 1L) * PAGE_LINES)
                .limit(PAGE_LINES)
                .forEach(line -> sender.sendMessage("  " + line));
    }

    /** In the words of config.yml. */
    private static String describe(BindingRule rule) {
        return Stream.of(
                        field("id", rule.id()),
                        field("type", rule.type()),
                        field("tag", rule.tag()),
                        field("name", rule.name()),
                        field("item", rule.item()),
                        field("item-model", rule.itemModel()),
                        field("model-data", rule.modelData()),
                        field("block", rule.block()),
                        field("controller", rule.controller()),
                        field("model", rule.model()))
                .filter(field -> !field.isEmpty())
                .collect(Collectors.joining(", "));
    }

    private static String field(String key, @Nullable Object value) {
        return value == null ? "" : key + ": " + value;
    }
}
