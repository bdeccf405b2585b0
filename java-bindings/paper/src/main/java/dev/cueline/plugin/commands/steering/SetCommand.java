package dev.cueline.plugin.commands.steering;

import dev.cueline.Value;
import dev.cueline.host.AnimationService;
import dev.cueline.host.text.Literals;
import dev.cueline.plugin.commands.calls.Call;
import dev.cueline.plugin.commands.calls.Completions;
import java.util.List;
import java.util.stream.Stream;
import org.bukkit.command.CommandSender;

/** {@code /cueline set}: sets a variable, as the action {@code set_variable} does. */
public final class SetCommand extends SteeringCommand {
    public SetCommand(AnimationService service) {
        super(service, "set", TARGET, "<variable>", "<value...>");
    }

    @Override
    public void run(Call call) {
        List<String> words = call.words();
        Value value = Literals.valueOf(String.join(" ", words.subList(2, words.size())));
        Object given = value.text().map(Object.class::cast).orElseGet(value::number);
        steer(call, animator -> animator.setVariable(words.get(1), given));
    }

    @Override
    public Stream<String> options(Completions completions, CommandSender executor, List<String> words) {
        return words.size() == 3 ? Stream.of("true", "false") : super.options(completions, executor, words);
    }
}
