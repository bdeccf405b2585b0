package dev.cueline.host.support;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertTrue;

import dev.cueline.Definition;
import dev.cueline.Listener;
import dev.cueline.PlayEvent;
import dev.cueline.PlayOptions;
import dev.cueline.Playback;
import dev.cueline.Report;
import dev.cueline.StopEvent;
import dev.cueline.host.AnimationService;
import dev.cueline.host.tracking.EntityTracker;
import dev.cueline.host.tracking.PlaybackContext;
import dev.cueline.host.tracking.SingleThreadScheduler;
import dev.cueline.host.tracking.TrackedEntity;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.logging.Level;
import java.util.logging.Logger;
import org.jspecify.annotations.Nullable;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.io.TempDir;

/** The service and the real engine on a fake world with one mob. A test fails if it leaves a warning unclaimed. */
public abstract class ServiceTest {
    private static final String ANIMATIONS = """
            animations:
              wave: {duration: 2}
              hum: {duration: 4, loop: loop, keyframes: [{tick: 2, label: beat}]}
            models:
              troll:
                idle: {duration: 500, loop: loop}
                walk: {duration: 500, loop: loop}
                roar: {duration: 2}
            """;

    protected final FakeWorld world = new FakeWorld();
    protected final FakeObject mob = world.spawn("mob", 0);
    /** The plays and stops so far, such as {@code stop wave FINISHED}. */
    protected final List<String> events = new ArrayList<>();

    private final List<String> warnings = new ArrayList<>();
    private final SingleThreadScheduler scheduler = new SingleThreadScheduler();

    protected final AnimationService service = new AnimationService(scheduler, loggerInto(warnings));
    protected final EntityTracker entities = service.entities();

    @TempDir
    protected Path folder = Path.of("");

    private static Logger loggerInto(List<String> messages) {
        Logger logger = Logger.getAnonymousLogger();
        logger.setFilter(record -> {
            if (record.getLevel().intValue() >= Level.WARNING.intValue()) {
                messages.add(record.getMessage());
            }
            return false;
        });
        return logger;
    }

    @BeforeEach
    protected void start() throws IOException {
        load("animations.yml", ANIMATIONS);
        service.owner().addListener(new Listener() {
            @Override
            public void onPlay(PlayEvent event) {
                events.add("play " + event.animation().id());
            }

            @Override
            public void onStop(StopEvent event) {
                events.add("stop " + event.animation().id() + " " + event.reason());
            }
        });
    }

    @AfterEach
    protected void stop() {
        service.close();
        assertEquals(List.of(), warnings);
    }

    protected void load(String fileName, String text) throws IOException {
        Report report = service.load(service.owner(), Files.writeString(folder.resolve(fileName), text));
        assertFalse(report.hasErrors(), report::toString);
    }

    /** Loads a Bedrock entity {@code demo:walker} that has no states, only a clip that plays while {@code weight} is not 0. */
    protected void loadStatelessEntity(String weight) throws IOException {
        load("walker.animation.json", """
                {"format_version": "1.8.0", "animations": {"animation.walker.walk": {"loop": true, "animation_length": 1}}}
                """);
        load("walker.entity.json", """
                {"format_version": "1.10.0", "minecraft:client_entity": {"description": {
                  "identifier": "demo:walker",
                  "animations": {"walk": "animation.walker.walk"},
                  "scripts": {"animate": [{"walk": "WEIGHT"}]}}}}
                """.replace("WEIGHT", weight));
    }

    protected void tick(int ticks) {
        for (int tick = 0; tick < ticks; tick++) {
            scheduler.tick(entities);
        }
    }

    protected TrackedEntity tracked(FakeObject object) {
        return Objects.requireNonNull(entities.find(object.key()), "the object is not tracked");
    }

    protected Playback play(String animation) {
        return play(animation, PlaybackContext.of(service.owner()));
    }

    protected Playback play(String animation, PlaybackContext context) {
        return entities.edit(mob, tracked -> tracked.play(context, animation, PlayOptions.DEFAULT))
                .playback();
    }

    protected void attach(String controller, @Nullable String model) {
        entities.change(mob, tracked -> tracked.attach(service.owner(), controller, model));
    }

    /** Has the mob run an action line in the next tick. */
    protected void fire(String line, PlaybackContext context) {
        service.owner()
                .register(Definition.builder("line")
                        .durationTicks(1)
                        .keyframe(0, "", line)
                        .build());
        play("line", context);
        tick(1);
    }

    protected void fire(String line) {
        fire(line, PlaybackContext.of(service.owner()));
    }

    /** Checks the lines written so far, and clears them. */
    protected static void expect(List<String> actual, String... expected) {
        assertEquals(List.of(expected), actual);
        actual.clear();
    }

    protected void expectWarning(String fragment) {
        assertTrue(warnings.size() == 1 && warnings.get(0).contains(fragment), warnings::toString);
        warnings.clear();
    }

    protected void expectTrackedAndAwake(int tracked, int awake) {
        EntityTracker.Statistics figures = entities.statistics();
        assertEquals(tracked, figures.trackedEntities(), "tracked");
        assertEquals(awake, figures.awake(), "awake");
    }
}
