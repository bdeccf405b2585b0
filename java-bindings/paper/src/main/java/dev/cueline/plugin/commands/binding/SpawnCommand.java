package dev.cueline.plugin.commands.binding;

import dev.cueline.host.binding.Bindings;
import dev.cueline.host.config.BindingRule;
import dev.cueline.host.world.Position;
import dev.cueline.plugin.commands.calls.Call;
import dev.cueline.plugin.commands.calls.Completions;
import dev.cueline.plugin.commands.calls.Places;
import dev.cueline.plugin.commands.calls.Subcommand;
import dev.cueline.plugin.world.BlockObject;
import dev.cueline.plugin.world.EntityObject;
import dev.cueline.plugin.world.Platform;
import java.util.List;
import java.util.Objects;
import java.util.stream.Stream;
import org.bukkit.World;
import org.bukkit.command.CommandSender;

/** Makes an entity with the type, tag and name of a binding, and binds it at once. */
public final class SpawnCommand extends Subcommand {
    private final Platform platform;
    private final Bindings bindings;

    public SpawnCommand(Platform platform, Bindings bindings) {
        super("spawn", "<id>", PLACE);
        this.platform = platform;
        this.bindings = bindings;
    }

    @Override
    public void run(Call call) {
        BindingRule rule = bindings.rules().spawnable(call.words().get(0));
        String place = Objects.requireNonNullElse(call.optionalWord(1), Places.HERE);
        new Places(platform).runAt(call.sender(), call.executor(), place, at -> spawn(rule, at, call.sender()));
    }

    private void spawn(BindingRule rule, Position at, CommandSender sender) {
        BlockObject block = new BlockObject(platform, ((World) at.world()).getBlockAt(Platform.locationOf(at)));
        block.requireLoaded();
        List<String> tags = Stream.ofNullable(rule.tag()).toList();
        if (!(block.at(at).spawner().spawn(Objects.requireNonNull(rule.type()), tags, null)
                instanceof EntityObject object)) {
            throw new IllegalArgumentException("the server or another plugin did not let it spawn");
        }
        if (rule.name() != null) {
            object.entity().setCustomName(rule.name());
        }
        bindings.bind(object);
        sender.sendMessage("Spawned `" + rule.id() + "` as " + object.uuid() + ".");
        if (!rule.equals(bindings.rules().matching(object))) {
            sender.sendMessage("It takes an earlier binding, which matches it too.");
        }
    }

    @Override
    public Stream<String> options(Completions completions, CommandSender executor, List<String> words) {
        return words.size() == 1
                ? bindings.rules().forEntities().stream().map(BindingRule::id).filter(Objects::nonNull)
                : Stream.empty();
    }
}
