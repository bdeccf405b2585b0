package dev.cueline.plugin.backend;

import dev.cueline.Owner;
import dev.cueline.api.ActionStage;
import dev.cueline.api.AnimationRegistration;
import dev.cueline.api.AnimationTarget;
import dev.cueline.api.CoreActionExecutionContext;
import dev.cueline.api.pose.AnimationPose;
import dev.cueline.host.actions.CustomStages;
import dev.cueline.host.world.WorldObject;
import dev.cueline.plugin.world.BlockObject;
import dev.cueline.plugin.world.BukkitObject;
import dev.cueline.plugin.world.EntityObject;
import dev.cueline.plugin.world.Platform;
import dev.cueline.plugin.world.PositionObject;
import java.util.Collection;
import java.util.List;
import java.util.Map;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.function.Predicate;
import org.bukkit.Location;
import org.bukkit.block.Block;
import org.bukkit.entity.Entity;
import org.bukkit.plugin.Plugin;
import org.jspecify.annotations.Nullable;

/** A plugin's source, gate or action, which lasts as long as that plugin. Each run of Cueline installs it anew. */
final class PluginStage implements AnimationRegistration {
    /** Static, so that it outlives a run of Cueline. Its lock guards each installation. */
    private static final List<PluginStage> ALL = new CopyOnWriteArrayList<>();

    private record Invocation(
            AnimationTarget target,
            AnimationTarget caster,
            Map<String, String> arguments,
            CoreActionExecutionContext context,
            AnimationPose pose)
            implements ActionStage.Invocation {
        Invocation(CustomStages.Call call) {
            this(
                    (AnimationTarget) call.target(),
                    (AnimationTarget) call.caster(),
                    call.arguments(),
                    Conversions.context(call.context()),
                    new ApiPose(call::pose));
        }
    }

    final Plugin plugin;
    private final String id;
    private final CustomStages.Body body;
    private CustomStages.@Nullable Entry entry;

    PluginStage(Plugin plugin, String id, CustomStages.Body body) {
        this.plugin = plugin;
        this.id = id;
        this.body = body;
    }

    static CustomStages.Body action(Consumer<ActionStage.Invocation> action) {
        return new CustomStages.Action(call -> action.accept(new Invocation(call)));
    }

    static CustomStages.Body gate(Predicate<ActionStage.Invocation> gate) {
        return new CustomStages.Gate(call -> gate.test(new Invocation(call)));
    }

    static CustomStages.Body source(Function<ActionStage.Invocation, ? extends Collection<?>> source) {
        return new CustomStages.Source(call -> source.apply(new Invocation(call)).stream()
                .map(target -> objectOf(((BukkitObject) call.target()).platform, target))
                .toList());
    }

    private static WorldObject objectOf(Platform platform, @Nullable Object target) {
        if (target instanceof Entity entity) {
            return new EntityObject(platform, entity);
        } else if (target instanceof Block block) {
            return new BlockObject(platform, block);
        } else if (target instanceof Location location) {
            return new PositionObject(platform, Platform.positionOf(location));
        }
        throw new IllegalArgumentException("a source gives entities, blocks and locations, not "
                + (target == null ? "null" : "a " + target.getClass().getName()));
    }

    /** Nobody reports a plugin that is disabled while Cueline is, so its stages are dropped here. */
    static List<PluginStage> ofEnabledPlugins() {
        ALL.removeIf(stage -> !stage.plugin.isEnabled());
        return List.copyOf(ALL);
    }

    static void forgetAll(Plugin plugin) {
        ALL.removeIf(stage -> stage.plugin.equals(plugin));
    }

    /** Returns false if its id is taken. */
    boolean install(CustomStages stages, Owner owner) {
        synchronized (ALL) {
            entry = stages.addLasting(owner, id, body);
            if (entry != null) {
                ALL.removeIf(stage -> stage.id.equals(id));
                ALL.add(this);
            }
            return entry != null;
        }
    }

    @Override
    public String definitionId() {
        return id;
    }

    @Override
    public String reasonKey() {
        return "";
    }

    @Override
    public boolean active() {
        return plugin.isEnabled() && ALL.contains(this);
    }

    @Override
    public void close() {
        synchronized (ALL) {
            if (ALL.remove(this) && entry != null) {
                entry.remove();
            }
        }
    }
}
