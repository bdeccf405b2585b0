package dev.cueline.plugin;

import dev.cueline.CuelineException;
import dev.cueline.Diagnostic;
import dev.cueline.host.AnimationService;
import dev.cueline.host.config.GameIds;
import dev.cueline.host.config.Settings;
import dev.cueline.plugin.backend.ApiBackend;
import dev.cueline.plugin.bridges.ModelBridges;
import dev.cueline.plugin.world.EntityObject;
import dev.cueline.plugin.world.Platform;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.concurrent.atomic.AtomicBoolean;
import java.util.function.Consumer;
import java.util.logging.Logger;
import java.util.stream.Stream;
import org.bukkit.World;
import org.bukkit.command.CommandSender;
import org.bukkit.command.ConsoleCommandSender;
import org.bukkit.entity.Entity;
import org.jspecify.annotations.Nullable;

/** Reads the plugin's folder, at the start and on request. */
final class Reloader {
    private static final int MAX_PROBLEMS_SENT = 10;

    private final Platform platform;
    private final AnimationService service;
    private final ApiBackend api;
    private final ModelBridges bridges;
    private final BlockEvents blocks;
    private final Logger logger;
    private final Path configFile;
    private final Path animationsFolder;
    private final @Nullable Path betterModelFolder;
    private final GameIds gameIds = ServerIds.list();
    private final AtomicBoolean isReloading = new AtomicBoolean();
    /** BetterModel's folder while the settings ask for it. */
    private volatile @Nullable Path modelsFolder;

    /** {@code settings} is null if config.yml could not be read. */
    private record Loaded(@Nullable Settings settings, List<String> problems, List<String> notes) {}

    Reloader(Platform platform, AnimationService service, ApiBackend api, ModelBridges bridges) {
        this.platform = platform;
        this.service = service;
        this.api = api;
        this.bridges = bridges;
        blocks = new BlockEvents(platform, service.bindings());
        logger = platform.plugin.getLogger();
        configFile = platform.plugin.getDataFolder().toPath().resolve("config.yml");
        animationsFolder = configFile.resolveSibling("animations");
        betterModelFolder = bridges.betterModelFolder();
    }

    void loadAtStart() {
        SaveEvents.startWhenNeeded(platform, service);
        apply(read());
    }

    void reload(CommandSender sender) {
        if (isReloading.getAndSet(true)) {
            sender.sendMessage("A reload is already running.");
            return;
        }
        Thread reader = new Thread(
                () -> {
                    Loaded loaded = read();
                    platform.runGlobally(() -> finish(loaded, sender));
                },
                "Cueline reload");
        reader.setDaemon(true);
        reader.start();
    }

    private void finish(Loaded loaded, CommandSender sender) {
        isReloading.set(false);
        service.problems().forget();
        api.rebuildStages();
        apply(loaded);
        List<String> problems = loaded.problems;
        if (!(sender instanceof ConsoleCommandSender)) {
            problems.stream().limit(MAX_PROBLEMS_SENT).flatMap(String::lines).forEach(sender::sendMessage);
        }
        sender.sendMessage(
                problems.isEmpty()
                        ? "Reloaded."
                        : "Reloaded. Problems: " + problems.size()
                                + ", all in the log. A file with errors keeps its last good version.");
    }

    private Loaded read() {
        List<String> problems = new ArrayList<>();
        List<String> notes = new ArrayList<>();
        try {
            // The default settings bind the example, so the two come together.
            if (Files.notExists(configFile) || Files.notExists(animationsFolder)) {
                writeDefault(animationsFolder.resolve("example.yml"));
                writeDefault(configFile);
            }
        } catch (IOException failure) {
            problems.add("The default files could not be written: " + failure);
        }
        Consumer<Diagnostic> sort =
                found -> (found.severity() == Diagnostic.Severity.NOTE ? notes : problems).add(found.toString());
        Settings settings = null;
        try {
            settings = service.config().read(configFile, sort);
            if (settings != null) {
                chooseModelsFolder(settings, problems);
            }
            // One load takes both folders, since a definition in one may name a clip in the other.
            Path[] folders = Stream.of(modelsFolder, animationsFolder)
                    .filter(Objects::nonNull)
                    .toArray(Path[]::new);
            service.owner().load(folders).diagnostics().forEach(sort);
            service.entities().invalidateSummaries();
            if (settings != null) {
                service.config().check(gameIds, sort);
            }
        } catch (CuelineException failure) {
            problems.add("The files could not be read: " + failure);
        }
        return new Loaded(settings, problems, notes);
    }

    private void chooseModelsFolder(Settings settings, List<String> problems) {
        Path previous = modelsFolder;
        modelsFolder = settings.loadsBetterModelFolder() ? betterModelFolder : null;
        if (settings.loadsBetterModelFolder() && betterModelFolder == null) {
            problems.add(configFile + ": `load-bettermodel-folder` is on, but BetterModel is not installed");
        }
        if (previous != null && modelsFolder == null) {
            service.owner().unload(previous);
        }
    }

    private static void writeDefault(Path file) throws IOException {
        if (Files.notExists(file)) {
            Files.createDirectories(file.getParent());
            try (InputStream content =
                    Reloader.class.getResourceAsStream(file.getFileName().toString())) {
                Files.copy(content, file);
            }
        }
    }

    private void apply(Loaded loaded) {
        loaded.problems.forEach(logger::warning);
        loaded.notes.forEach(logger::info);
        boolean hadBindings = hasEntityBindings();
        if (loaded.settings != null) {
            service.apply(loaded.settings);
            bridges.setEnabled(loaded.settings.usesModelPlugins());
        }
        blocks.searchLoadedChunks();
        boolean binds =
                hadBindings || hasEntityBindings() || service.persistence().isInUse();
        if (binds || bridges.isInUse()) {
            for (World world : platform.server.getWorlds()) {
                world.getEntities().forEach(entity -> platform.runFor(entity, () -> update(entity, binds)));
            }
        }
    }

    private boolean hasEntityBindings() {
        return !service.bindings().rules().forEntities().isEmpty();
    }

    private void update(Entity entity, boolean binds) {
        if (binds) {
            service.bind(new EntityObject(platform, entity));
        }
        if (bridges.isInUse()) {
            bridges.updateModel(entity);
        }
    }
}
