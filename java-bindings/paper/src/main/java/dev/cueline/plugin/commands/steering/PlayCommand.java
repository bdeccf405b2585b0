package dev.cueline.plugin.commands.steering;

import dev.cueline.api.CoreActionExecutionContext;
import dev.cueline.api.PlayRequest;
import dev.cueline.host.AnimationService;
import dev.cueline.plugin.commands.calls.Call;
import dev.cueline.plugin.commands.calls.Completions;
import dev.cueline.plugin.commands.calls.Targets;
import dev.cueline.plugin.world.BukkitObject;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.bukkit.command.CommandSender;
import org.bukkit.entity.Entity;

/** {@code /cueline play}: starts a playback, with the variables and the {@code inherited} targets of its action lines. */
public final class PlayCommand extends SteeringCommand {
    private static final String TARGETS = "targets";
    private static final int FIRST_OPTION = 2;
    private static final Pattern ASSIGNMENT = Pattern.compile("(?:(?:v|var|variable)\\.)?([\\p{L}_][^%=]*)=(.*)");

    private final Targets targets;

    public PlayCommand(AnimationService service, Targets targets) {
        super(service, "play", TARGET, "<animation>", "[speed]", "[targets=...]", "[name=value ...]");
        this.targets = targets;
    }

    @Override
    public void run(Call call) {
        List<String> rest = call.words().subList(FIRST_OPTION, call.words().size());
        boolean hasSpeed = !rest.isEmpty() && !rest.get(0).contains("=");
        PlayRequest request = PlayRequest.of(call.words().get(1)).speed(hasSpeed ? speed(rest.get(0)) : 1);
        Map<String, String> variables = assignments(rest.subList(hasSpeed ? 1 : 0, rest.size()));
        String selector = variables.remove(TARGETS);
        CoreActionExecutionContext.Builder context = CoreActionExecutionContext.builder();
        variables.forEach(context::variable);
        Runnable play = () -> steer(call, animator -> animator.play(request.context(context.build())));
        if (selector == null) {
            play.run();
            return;
        }
        targets.runWhereNamed(call.executor(), selector, () -> {
            try {
                context.targets(targets.named(call.executor(), selector).stream()
                        .map(PlayCommand::entityOf)
                        .toList());
                play.run();
            } catch (IllegalArgumentException refusal) {
                call.sender().sendMessage("Refused: " + refusal.getMessage());
            }
        });
    }

    @Override
    public Stream<String> options(Completions completions, CommandSender executor, List<String> words) {
        if (words.size() <= FIRST_OPTION) {
            return super.options(completions, executor, words);
        }
        String key = TARGETS + "=";
        return words.get(words.size() - 1).startsWith(key)
                ? completions.of("target", executor, words).map(key::concat)
                : Stream.of(key);
    }

    private static Map<String, String> assignments(List<String> words) {
        Map<String, String> values = new HashMap<>();
        for (String word : words) {
            Matcher assignment = ASSIGNMENT.matcher(word);
            if (!assignment.matches()) {
                throw new IllegalArgumentException("write `name=value` or `targets=...`, not `" + word + "`");
            }
            if (values.put(assignment.group(1).toLowerCase(Locale.ROOT), assignment.group(2)) != null) {
                throw new IllegalArgumentException("`" + assignment.group(1) + "` is given twice");
            }
        }
        return values;
    }

    private static Entity entityOf(BukkitObject target) {
        Entity entity = target.entity();
        if (entity == null) {
            throw new IllegalArgumentException("`targets=` takes entities, not a block");
        }
        return entity;
    }

    private static double speed(String word) {
        try {
            return Double.parseDouble(word);
        } catch (NumberFormatException notANumber) {
            throw new IllegalArgumentException("the speed must be a number, not `" + word + "`", notANumber);
        }
    }
}
