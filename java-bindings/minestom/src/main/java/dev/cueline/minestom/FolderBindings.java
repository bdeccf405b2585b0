package dev.cueline.minestom;

import dev.cueline.Diagnostic;
import dev.cueline.host.AnimationService;
import dev.cueline.host.binding.Bindings;
import dev.cueline.host.config.BindingRule;
import dev.cueline.host.config.GameIds;
import dev.cueline.host.config.Settings;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collection;
import java.util.List;
import java.util.Objects;
import java.util.Set;
import java.util.function.Consumer;
import net.kyori.adventure.key.Keyed;
import net.kyori.adventure.text.Component;
import net.minestom.server.MinecraftServer;
import net.minestom.server.component.DataComponents;
import net.minestom.server.coordinate.Pos;
import net.minestom.server.entity.EntityCreature;
import net.minestom.server.entity.EntityType;
import net.minestom.server.event.Event;
import net.minestom.server.event.EventNode;
import net.minestom.server.event.instance.InstanceBlockUpdateEvent;
import net.minestom.server.event.instance.InstanceChunkLoadEvent;
import net.minestom.server.instance.Chunk;
import net.minestom.server.instance.Instance;
import net.minestom.server.instance.block.Block;
import net.minestom.server.item.Material;
import net.minestom.server.particle.Particle;
import net.minestom.server.timer.TaskSchedule;

/** Reads a folder that is laid out as the plugin's, and brings its bindings to the server's entities and blocks. */
final class FolderBindings {
    private final AnimationService service;
    private final Bindings bindings;
    private final EventNode<Event> events;
    private boolean isListeningForBlocks;

    FolderBindings(AnimationService service, EventNode<Event> events) {
        this.service = service;
        this.events = events;
        bindings = service.bindings();
        bindings.useTimer(task -> MinecraftServer.getSchedulerManager()
                .buildTask(task)
                .delay(TaskSchedule.nextTick())
                .repeat(TaskSchedule.nextTick())
                .schedule()::cancel);
    }

    /** Returns the errors and warnings. */
    synchronized List<String> load(Path folder, Consumer<Set<String>> allowCommands) {
        service.problems().forget();
        List<String> problems = new ArrayList<>();
        Consumer<Diagnostic> keep = found -> {
            if (found.severity() != Diagnostic.Severity.NOTE) {
                problems.add(found.toString());
            }
        };
        Settings settings = service.config().read(folder.resolve("config.yml"), keep);
        service.load(service.owner(), folder.resolve("animations"))
                .diagnostics()
                .forEach(keep);
        if (settings != null) {
            service.config().check(gameIds(), keep);
            service.apply(settings);
            allowCommands.accept(settings.allowedCommands());
        }
        bindAll();
        return problems;
    }

    private static GameIds gameIds() {
        return new GameIds(
                ids(EntityType.values()), ids(Block.values()), ids(Material.values()), ids(Particle.values()));
    }

    private static List<String> ids(Collection<? extends Keyed> entries) {
        return entries.stream().map(entry -> entry.key().asString()).toList();
    }

    private void bindAll() {
        if (!isListeningForBlocks && !bindings.rules().forBlocks().isEmpty()) {
            isListeningForBlocks = true;
            events.addListener(InstanceChunkLoadEvent.class, event -> search(event.getInstance(), event.getChunk()));
            events.addListener(
                    InstanceBlockUpdateEvent.class,
                    event -> bindings.notePlaced(
                            new BlockObject(new InstanceGrid(event.getInstance()), event.getBlockPosition()),
                            event.getBlock().key().value()));
        }
        for (Instance instance : MinecraftServer.getInstanceManager().getInstances()) {
            instance.getChunks().forEach(chunk -> search(instance, chunk));
            // All that binding reads of an entity is safe on any thread.
            instance.getEntities().forEach(entity -> bindings.bind(new EntityObject(entity)));
        }
    }

    private void search(Instance instance, Chunk chunk) {
        bindings.searchChunk(new InstanceGrid(instance), chunk.getChunkX(), chunk.getChunkZ());
    }

    EntityCreature spawn(String id, Instance instance, Pos position) {
        BindingRule rule = bindings.rules().spawnable(id);
        EntityType type = MinestomObject.lookUp(EntityType::fromKey, "entity", Objects.requireNonNull(rule.type()));
        EntityCreature creature = new EntityCreature(type);
        if (rule.tag() != null) {
            creature.setTag(EntityObject.TAGS, List.of(rule.tag()));
        }
        if (rule.name() != null) {
            creature.set(DataComponents.CUSTOM_NAME, Component.text(rule.name()));
        }
        // Minestom answers null when a listener cancels the arrival.
        if (creature.setInstance(instance, position) == null) {
            creature.remove();
            throw new IllegalArgumentException("a listener did not let `" + id + "` into the instance");
        }
        // The spawn event waits for a chunk that is still loading.
        bindings.bind(new EntityObject(creature));
        return creature;
    }
}
