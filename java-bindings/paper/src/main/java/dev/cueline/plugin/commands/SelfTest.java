package dev.cueline.plugin.commands;

import dev.cueline.Actor;
import dev.cueline.KeyframeEvent;
import dev.cueline.Listener;
import dev.cueline.Owner;
import dev.cueline.PlayOptions;
import dev.cueline.StateEvent;
import dev.cueline.StopEvent;
import dev.cueline.host.AnimationService;
import dev.cueline.host.tracking.PlaybackContext;
import dev.cueline.host.tracking.TrackedEntity;
import dev.cueline.plugin.backend.Conversions;
import dev.cueline.plugin.world.EntityObject;
import dev.cueline.plugin.world.Platform;
import dev.cueline.plugin.world.Timers;
import java.nio.charset.StandardCharsets;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.UUID;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.CopyOnWriteArrayList;
import org.bukkit.Location;
import org.bukkit.World;
import org.bukkit.command.CommandSender;
import org.bukkit.entity.Entity;
import org.bukkit.entity.Marker;
import org.jspecify.annotations.Nullable;

/**
 * One run of {@code /cueline selftest}. It animates a marker, which no player can see, through the same service as any
 * other entity, and holds what it hears against a timer of its own.
 */
final class SelfTest {
    private static final int TIME_LIMIT_TICKS = 300;
    /** How long each step waits for the events that it has caused. */
    private static final int PATIENCE_TICKS = 3;

    private static final int MARK_TICK = 10;
    private static final int DURATION_TICKS = 200;
    private static final String ANIMATIONS = """
            animations:
              NAME_slow: {duration: %d, priority: action, keyframes: [{tick: 0, label: start}, {tick: %d, label: mark}]}
              NAME_urgent: {duration: %1$d, priority: reactive}
            """.formatted(DURATION_TICKS, MARK_TICK);
    private static final String CONTROLLER = """
            NAME:
              layers: [{name: body, default: calm}]
              states: [{name: calm, clip: NAME_calm}, {name: burning, clip: NAME_burning}]
              transitions: [{from: calm, to: burning, condition: q.is_on_fire}]
            """;

    /** What to do, and how long to wait afterwards. */
    private record Step(Runnable work, int pauseTicks) {}

    private record Keyframe(int tick, boolean isOnOwnerThread) {}

    private final Platform platform;
    private final AnimationService service;
    private final Timers timers;
    private final SelfTestReport report;
    private final Location place;
    private final Owner owner;
    /** Begins every id, so that none is also the id of something in a user's files. */
    private final String name = "selftest_" + UUID.randomUUID().toString().replace("-", "");

    private final List<Step> steps = List.of(
            new Step(this::setUp, PATIENCE_TICKS),
            new Step(() -> play("slow"), MARK_TICK + PATIENCE_TICKS),
            new Step(this::checkKeyframes, 1),
            new Step(() -> play("urgent"), PATIENCE_TICKS),
            new Step(this::checkPreemption, 1),
            new Step(this::ignite, PATIENCE_TICKS),
            new Step(this::checkSensing, 1),
            new Step(() -> marker().remove(), PATIENCE_TICKS),
            new Step(this::checkRemoval, 1),
            new Step(this::finish, 1));
    private final List<Runnable> timerCancellations = new ArrayList<>();

    // The listener fills these without the lock, since it is the listener's thread that is in doubt.
    private final Map<String, Keyframe> keyframes = new ConcurrentHashMap<>();
    private final List<String> stops = new CopyOnWriteArrayList<>();
    private final List<String> states = new CopyOnWriteArrayList<>();
    private volatile @Nullable Actor actor;
    private volatile @Nullable Thread ownerThread;
    private volatile int tick;

    private @Nullable Entity marker;
    private boolean holdsChunk;
    private int nextStep;
    private int nextStepTick;
    private int playTick;
    private int globalTicks;
    private volatile boolean isOver;

    /** On the sender's thread. It runs where a player stands, and otherwise at the spawn of the first world. */
    SelfTest(Platform platform, AnimationService service, CommandSender sender) {
        this.platform = platform;
        this.service = service;
        timers = platform.timers();
        report = new SelfTestReport(platform.plugin, sender::sendMessage);
        place = sender instanceof Entity entity
                ? entity.getLocation()
                : platform.server.getWorlds().get(0).getSpawnLocation();
        owner = service.engine().createOwner("Cueline's self-test");
    }

    synchronized void start() {
        timerCancellations.add(timers.everyTick(this::watchTimeLimit));
        timerCancellations.add(timers.everyTickAt(place, this::advance));
    }

    boolean isOver() {
        return isOver;
    }

    /** Ends it early, as a failure. */
    synchronized void abort(String check, String cause) {
        if (!isOver) {
            report.fail(check, cause);
            finish();
        }
    }

    private synchronized void watchTimeLimit() {
        if (++globalTicks > TIME_LIMIT_TICKS) {
            abort("time limit", "the test's region ticked " + tick + " times while the server ticked " + globalTicks);
        }
    }

    private synchronized void advance() {
        ownerThread = Thread.currentThread();
        int now = tick + 1;
        tick = now;
        if (isOver || now < nextStepTick) {
            return;
        }
        Step step = steps.get(nextStep++);
        nextStepTick = now + step.pauseTicks;
        try {
            step.work.run();
        } catch (RuntimeException | LinkageError failure) {
            abort("error", failure.toString());
        }
    }

    private void setUp() {
        owner.load(name + "_animations.yml", ANIMATIONS.replace("NAME", name).getBytes(StandardCharsets.UTF_8));
        owner.load(name + ".yml", CONTROLLER.replace("NAME", name).getBytes(StandardCharsets.UTF_8));
        report.check(
                SelfTestReport.NATIVE_LIBRARY,
                "it reads an animation and gives back its duration",
                (double) DURATION_TICKS,
                owner.animation(name + "_slow").durationTicks());
        owner.addListener(new Observer());
        // With no player near, the chunk would unload and take the marker with it.
        holdsChunk = world().addPluginChunkTicket(chunk(place.getX()), chunk(place.getZ()), platform.plugin);
        marker = world().spawn(place, Marker.class, spawning -> spawning.setPersistent(false));
        if (!report.check("entity", "the server lets a marker spawn", "present", presence())) {
            finish();
            return;
        }
        service.entities().change(new EntityObject(platform, marker()), tracked -> {
            actor = tracked.actor();
            tracked.attach(owner, name, null);
        });
    }

    private void play(String animation) {
        playTick = tick;
        service.entities()
                .change(
                        new EntityObject(platform, marker()),
                        tracked ->
                                tracked.play(PlaybackContext.of(owner), name + "_" + animation, PlayOptions.DEFAULT));
    }

    private void checkKeyframes() {
        Keyframe start = keyframes.get("start");
        Keyframe mark = keyframes.get("mark");
        String timing;
        if (start == null || mark == null) {
            timing = "only the keyframes " + keyframes.keySet();
        } else if (start.tick - playTick > 1) {
            timing = "a start " + (start.tick - playTick) + " ticks after the play";
        } else {
            timing = mark.tick - start.tick + " ticks";
        }
        report.check("keyframe tick", "a keyframe comes on its exact tick", MARK_TICK + " ticks", timing);
        report.check(
                "keyframe thread",
                "keyframes come on the thread that owns the entity",
                List.of(true),
                keyframes.values().stream()
                        .map(Keyframe::isOnOwnerThread)
                        .distinct()
                        .toList());
    }

    private void checkPreemption() {
        report.check(
                "preemption", "a higher priority stops a lower one", List.of("slow preempted"), List.copyOf(stops));
        stops.clear();
    }

    private void ignite() {
        states.add("(ignited)");
        marker().setFireTicks(DURATION_TICKS);
    }

    private void checkSensing() {
        report.check(
                "sensing",
                "a controller notices fire, and not before there is any",
                List.of("calm", "(ignited)", "burning"),
                List.copyOf(states));
    }

    private void checkRemoval() {
        report.check(
                "removal", "removing the entity gives one stop", List.of("urgent entity_removed"), List.copyOf(stops));
    }

    private String presence() {
        return marker().isDead() ? "removed" : "present";
    }

    private void finish() {
        isOver = true;
        timerCancellations.forEach(Runnable::run);
        Entity spawned = marker;
        boolean releasesChunk = holdsChunk;
        World world = world();
        int chunkX = chunk(place.getX());
        int chunkZ = chunk(place.getZ());
        try {
            timers.cleanUpAt(place, () -> {
                if (spawned != null && !spawned.isDead()) {
                    spawned.remove();
                }
                if (releasesChunk) {
                    world.removePluginChunkTicket(chunkX, chunkZ, platform.plugin);
                }
            });
        } finally {
            // A server that raised no event for the marker would otherwise leave it tracked.
            Actor known = actor;
            if (known != null) {
                TrackedEntity.of(known).requestStep();
            }
            service.revoke(owner);
            report.finish();
        }
    }

    private Entity marker() {
        return Objects.requireNonNull(marker);
    }

    private World world() {
        return Objects.requireNonNull(place.getWorld());
    }

    private static int chunk(double blocks) {
        return (int) Math.floor(blocks) >> 4;
    }

    private final class Observer implements Listener {
        @Override
        public void onKeyframe(KeyframeEvent event) {
            if (event.actor().equals(actor)) {
                // A region keeps its thread for the whole of a tick.
                keyframes.put(
                        event.keyframe().label(),
                        new Keyframe(tick, Thread.currentThread().equals(ownerThread)));
            }
        }

        @Override
        public void onStop(StopEvent event) {
            if (event.actor().equals(actor) && event.channel() != null) {
                stops.add(event.animation().id().replace(name + "_", "") + " " + Conversions.word(event.reason()));
            }
        }

        @Override
        public void onState(StateEvent event) {
            if (event.actor().equals(actor)) {
                states.add(String.valueOf(event.to()));
            }
        }
    }
}
