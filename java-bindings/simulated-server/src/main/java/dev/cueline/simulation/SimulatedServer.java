package dev.cueline.simulation;

import com.destroystokyo.paper.event.server.ServerTickEndEvent;
import com.destroystokyo.paper.event.server.ServerTickStartEvent;
import io.papermc.paper.threadedregions.scheduler.GlobalRegionScheduler;
import io.papermc.paper.threadedregions.scheduler.RegionScheduler;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collection;
import java.util.Collections;
import java.util.List;
import java.util.Queue;
import java.util.Set;
import java.util.UUID;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.ConcurrentLinkedQueue;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.logging.Level;
import java.util.logging.Logger;
import java.util.stream.Stream;
import net.kyori.adventure.text.Component;
import org.bukkit.Location;
import org.bukkit.Server;
import org.bukkit.World;
import org.bukkit.block.data.BlockData;
import org.bukkit.command.CommandMap;
import org.bukkit.command.CommandSender;
import org.bukkit.command.ConsoleCommandSender;
import org.bukkit.entity.Entity;
import org.bukkit.entity.Player;
import org.bukkit.event.Event;
import org.bukkit.plugin.PluginManager;
import org.bukkit.plugin.java.JavaPlugin;
import org.bukkit.scheduler.BukkitScheduler;
import org.jspecify.annotations.Nullable;

/** The server. The thread that calls {@link #tick} owns nothing, and reaches the world through {@link #at}. */
@SuppressWarnings("NonAtomicVolatileUpdate") // Only the ticking thread counts.
public final class SimulatedServer implements Server, AutoCloseable {
    /** Which of the two events around a region's tick are fired. */
    public enum TickEvents {
        BOTH,
        START_ONLY,
        NONE
    }

    /** What a dead player's scheduler does, which differs between versions. */
    public enum DeadPlayerTasks {
        RUN,
        PAUSE,
        RETIRE
    }

    public volatile TickEvents tickEvents = TickEvents.BOTH;
    public volatile DeadPlayerTasks deadPlayerTasks = DeadPlayerTasks.RUN;
    /** Whether regions tick at the same time, or in turn so that a test repeats exactly. */
    public volatile boolean isParallel;

    /** What plugins did to the world, each as {@code "TICK what"}. */
    public final List<String> happenings = Collections.synchronizedList(new ArrayList<>());

    public final List<String> warnings = new CopyOnWriteArrayList<>();
    public final List<String> infos = new CopyOnWriteArrayList<>();
    public final Set<Misbehaviour> misbehaviours = ConcurrentHashMap.newKeySet();
    public final SimulatedCommands commands = new SimulatedCommands(this);
    public final SimulatedSender.Console console = new SimulatedSender.Console();
    /** The first world. */
    public final SimulatedWorld world = new SimulatedWorld(this, "overworld");

    final List<SimulatedWorld> worlds = new CopyOnWriteArrayList<>(List.of(world));
    final Mode mode;
    final Plugins plugins = new Plugins(this);
    private final Path folder;
    private final Regions regions;
    private final Tasks tasks = new Tasks(this);
    private final List<Throwable> faults = new CopyOnWriteArrayList<>();
    private final Set<Thread> removing = ConcurrentHashMap.newKeySet();
    private final Queue<Runnable> midTick = new ConcurrentLinkedQueue<>();
    private volatile int now;
    private volatile boolean hasCrashed;

    /** Each plugin's data folder is made in {@code folder}. */
    public SimulatedServer(Mode mode, Path folder) {
        this.mode = mode;
        this.folder = folder;
        regions = new Regions(mode == Mode.FOLIA);
    }

    public Regions regions() {
        return regions;
    }

    /** Loads another world. The regions of every world are cut along the same lines. */
    public SimulatedWorld createWorld(String name) {
        SimulatedWorld created = new SimulatedWorld(this, name);
        worlds.add(created);
        return created;
    }

    /** The entities of every loaded world. */
    Stream<SimulatedEntity> entities() {
        return worlds.stream().flatMap(it -> it.entities.stream());
    }

    /** The number of the tick that is running, or of the next one. */
    public int now() {
        return now;
    }

    public <T extends JavaPlugin> T enable(String name, T plugin) {
        Logger logger = Logger.getAnonymousLogger();
        logger.setFilter(entry -> {
            (entry.getLevel().intValue() >= Level.WARNING.intValue() ? warnings : infos).add(entry.getMessage());
            return false;
        });
        plugin.simulate(this, name, folder.resolve(name).toFile(), logger, commands);
        plugins.enabled.add(plugin);
        globally(() -> plugin.setEnabled(true));
        return plugin;
    }

    /** On the global region, or on whichever tick thread calls this. */
    public void disable(JavaPlugin plugin) {
        if (regions.isTickThread()) {
            plugins.disable(plugin);
        } else {
            globally(() -> plugins.disable(plugin));
        }
        tasks.cancelAll(plugin);
    }

    /** Runs work between ticks, on the thread that owns {@code x}. */
    public void at(double x, Runnable work) {
        regions.run(regions.at(x), work);
    }

    public void globally(Runnable work) {
        regions.run(Regions.GLOBAL, work);
    }

    /** Runs work in the next tick of the region at 0, after its schedulers and before its end. */
    public void duringNextTick(Runnable work) {
        midTick.add(work);
    }

    public void call(Event event) {
        plugins.call(event);
    }

    public void tick(int count) {
        for (int done = 0; done < count; done++) {
            entities().forEach(SimulatedEntity::travel);
            if (mode == Mode.FOLIA) {
                globally(() -> tasks.run(Regions.GLOBAL));
            }
            List<Integer> busy = Stream.of(
                            Stream.of(regions.at(0)),
                            tasks.busyRegions(),
                            entities().map(SimulatedEntity::region))
                    .flatMap(Function.identity())
                    .distinct()
                    .sorted()
                    .toList();
            if (isParallel) {
                busy.stream()
                        .map(region -> regions.start(region, () -> tickRegion(region)))
                        .toList()
                        .forEach(Regions::await);
            } else {
                busy.forEach(region -> regions.run(region, () -> tickRegion(region)));
            }
            now = now + 1;
        }
    }

    /** Ticks the region at {@code x} alone, as if the others lagged. */
    public void tickOnly(double x) {
        at(x, () -> tickRegion(regions.at(x)));
    }

    private void tickRegion(int region) {
        int counter = regions.count(region);
        if (mode != Mode.SPIGOT && tickEvents != TickEvents.NONE) {
            call(new ServerTickStartEvent(counter));
        }
        tasks.run(mode == Mode.FOLIA ? region : Regions.GLOBAL);
        List<SimulatedEntity> here = entities().filter(SimulatedEntity::isOwned).toList();
        here.forEach(SimulatedEntity::runTasks);
        here.stream().filter(SimulatedEntity::isOwned).forEach(SimulatedEntity::tick);
        while (region == regions.at(0) && !midTick.isEmpty()) {
            midTick.remove().run();
        }
        if (mode != Mode.SPIGOT && tickEvents == TickEvents.BOTH) {
            call(new ServerTickEndEvent(counter, 0, 0));
        }
    }

    /** Tasks that are waiting in any scheduler. */
    public int pendingTasks() {
        return tasks.size() + entities().mapToInt(entity -> entity.tasks.size()).sum();
    }

    /** Disables the plugins, latest first, on a thread that owns everything, and then saves. No entity is retired. */
    public void shutDown() {
        regions.run(Regions.SHUTDOWN, () -> {
            while (!plugins.enabled.isEmpty()) {
                disable(plugins.enabled.get(plugins.enabled.size() - 1));
            }
        });
        if (!hasCrashed) {
            worlds.forEach(SimulatedWorld::saveQuietly);
        }
    }

    /** Has nothing more reach the disk, whatever the plugins do while {@link #close} frees them. */
    public void crash() {
        hasCrashed = true;
    }

    /** Shuts down, and fails if a plugin ever broke a rule or let an exception escape. */
    @Override
    public void close() {
        shutDown();
        regions.close();
        if (!faults.isEmpty()) {
            throw new AssertionError(faults.size() + " faults, the first being " + faults.get(0), faults.get(0));
        }
    }

    void note(String what) {
        happenings.add(now + " " + what);
    }

    void record(Throwable failure) {
        faults.add(failure);
    }

    <T extends Throwable> T fault(T failure) {
        record(failure);
        return failure;
    }

    void contain(Runnable task) {
        try {
            task.run();
        } catch (RuntimeException | LinkageError failure) {
            record(failure);
        }
    }

    public void check(boolean isAllowed, String what) {
        if (!isAllowed) {
            throw fault(new IllegalStateException(
                    what + " on " + Thread.currentThread().getName()));
        }
    }

    void checkOwns(double x) {
        check(regions.isIn(regions.at(x)), "access to the world at x=" + x);
    }

    /** Removal code must not change the world or its chunk tickets. */
    public void checkNotRemoving(String what) {
        check(!removing.contains(Thread.currentThread()), what + " inside removal code");
    }

    void asRemovalCode(Runnable work) {
        removing.add(Thread.currentThread());
        try {
            work.run();
        } finally {
            removing.remove(Thread.currentThread());
        }
    }

    <T> T onPaper(T answer) {
        if (mode == Mode.SPIGOT) {
            throw fault(new NoSuchMethodError("Spigot lacks this method"));
        }
        return answer;
    }

    @Override
    public BukkitScheduler getScheduler() {
        check(mode != Mode.FOLIA, "BukkitScheduler under Folia");
        return tasks.bukkit();
    }

    @Override
    public RegionScheduler getRegionScheduler() {
        return onPaper(tasks.regional());
    }

    @Override
    public GlobalRegionScheduler getGlobalRegionScheduler() {
        return onPaper(tasks.global());
    }

    @Override
    public PluginManager getPluginManager() {
        return plugins;
    }

    @Override
    public List<World> getWorlds() {
        return List.copyOf(worlds);
    }

    @Override
    public ConsoleCommandSender getConsoleSender() {
        return console;
    }

    @Override
    public Collection<? extends Player> getOnlinePlayers() {
        return worlds.stream().flatMap(it -> it.getPlayers().stream()).toList();
    }

    @Override
    public @Nullable Player getPlayer(UUID id) {
        return getOnlinePlayers().stream()
                .filter(it -> it.getUniqueId().equals(id))
                .findFirst()
                .orElse(null);
    }

    /** The first that any world has, which is also the one that a command finds by this id. */
    @Override
    public @Nullable Entity getEntity(UUID id) {
        return entities().filter(it -> it.getUniqueId().equals(id)).findFirst().orElse(null);
    }

    @Override
    public boolean isPrimaryThread() {
        return regions.isTickThread();
    }

    @Override
    public boolean isOwnedByCurrentRegion(Entity entity) {
        SimulatedEntity simulated = (SimulatedEntity) entity;
        simulated.ownerChecks.incrementAndGet();
        return onPaper(simulated.isOwned());
    }

    @Override
    public boolean isOwnedByCurrentRegion(Location location) {
        return isOwnedByCurrentRegion(location, 0);
    }

    @Override
    public boolean isOwnedByCurrentRegion(Location location, int radiusChunks) {
        return onPaper(regions.isIn(regions.at(location.getX() - 16 * radiusChunks))
                && regions.isIn(regions.at(location.getX() + 16 * radiusChunks)));
    }

    @Override
    public boolean dispatchCommand(CommandSender sender, String command) {
        return commands.dispatch(sender, command);
    }

    @Override
    public List<Entity> selectEntities(CommandSender sender, String selector) {
        return new Selectors(this).select(sender, selector);
    }

    @Override
    public CommandSender createCommandSender(Consumer<? super Component> feedback) {
        return onPaper(commands.createSender(feedback));
    }

    @Override
    public CommandMap getCommandMap() {
        return onPaper(commands);
    }

    @Override
    public String getName() {
        return mode.name();
    }

    @Override
    public String getVersion() {
        return "simulated";
    }

    @Override
    public BlockData createBlockData(String data) {
        String state = data.replace("minecraft:", "");
        if (!state.matches("air|stone|lava(\\[level=\\d])?")) {
            throw new IllegalArgumentException("Could not parse data: " + data);
        }
        return () -> "minecraft:" + state;
    }
}
