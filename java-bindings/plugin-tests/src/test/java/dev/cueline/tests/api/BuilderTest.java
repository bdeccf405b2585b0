package dev.cueline.tests.api;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertTrue;

import dev.cueline.api.AnimationBuilder;
import dev.cueline.api.AnimationConflictPolicy;
import dev.cueline.api.AnimationDefinition;
import dev.cueline.api.AnimationLoopMode;
import dev.cueline.api.AnimationPriority;
import dev.cueline.api.AnimationRegistration;
import dev.cueline.api.CuelineApi;
import dev.cueline.api.PlayRequest;
import dev.cueline.simulation.Mode;
import dev.cueline.simulation.SimulatedEntity;
import dev.cueline.tests.support.OnEveryServer;
import dev.cueline.tests.support.ServerTest;
import java.nio.file.Files;
import java.util.List;
import java.util.Objects;
import java.util.OptionalDouble;
import java.util.concurrent.CopyOnWriteArrayList;
import org.junit.jupiter.api.Test;

/** Definitions that are built in code, and the lists of what is defined. */
class BuilderTest extends ServerTest {
    private final List<String> heard = new CopyOnWriteArrayList<>();

    private void playBuilt(AnimationBuilder builder, int ticks) {
        AnimationRegistration registration = builder.register(client);
        assertEquals("", registration.reasonKey());
        play(boss, registration.definitionId());
        server.tick(ticks);
    }

    private AnimationBuilder noting(String word) {
        return AnimationDefinition.builder("cast")
                .durationTicks(4)
                .keyframe(2, "")
                .run(call -> heard.add(word));
    }

    @OnEveryServer
    void aPingPongAndAHoldKeepTheirModes(Mode mode) throws Exception {
        start(mode);
        playBuilt(
                AnimationDefinition.builder(" Sway ")
                        .durationTicks(4)
                        .loopMode(AnimationLoopMode.PING_PONG)
                        .keyframe(1, "pass"),
                10);
        playBuilt(AnimationDefinition.builder("kneel").durationTicks(2).loopMode(AnimationLoopMode.HOLD), 10);
        expect(
                journal.lines,
                "0 boss play sway",
                "1 boss key pass",
                "7 boss key pass",
                "9 boss key pass",
                "10 boss stop sway replaced",
                "10 boss play kneel");
    }

    @OnEveryServer
    void anIntroPlaysOnceAndKeyframesRepeatWithTheirMolangAndCode(Mode mode) throws Exception {
        start(mode);
        playBuilt(
                AnimationDefinition.builder("breath")
                        .durationTicks(10)
                        .loopMode(AnimationLoopMode.LOOP)
                        .loopFromTicks(4)
                        .keyframe(0, "intro")
                        .keyframe(5, "flame")
                        .repeatEvery(2, 7)
                        .molang("v.flames = v.flames + 1;")
                        .run(call -> heard.add(String.valueOf(on(boss).variable("flames")))),
                14);
        expect(
                journal.of("key"),
                "0 boss key intro",
                "5 boss key flame",
                "7 boss key flame",
                "11 boss key flame",
                "13 boss key flame");
        expect(heard, "1.0", "2.0", "3.0", "4.0");
    }

    @Test
    void theClipPriorityAndPolicyAreKept() throws Exception {
        start(Mode.PAPER);
        playBuilt(
                AnimationDefinition.builder("flinch")
                        .clip("example_golem/damage")
                        .priority(AnimationPriority.REACTIVE)
                        .conflictPolicy(AnimationConflictPolicy.REJECT)
                        .keyframe(6, "throb")
                        .repeatEvery(2),
                1);
        assertEquals(
                "animation.conflict_lower_priority",
                on(boss).play(PlayRequest.of("slam")).reasonKey());
        assertEquals(
                "animation.conflict_rejected",
                on(boss).play(PlayRequest.of("flinch")).reasonKey());
        server.tick(11);
        expect(journal.of("stop"), "10 boss stop flinch finished");
        assertEquals(
                3, journal.lines.stream().filter(it -> it.endsWith("throb")).count());
    }

    @OnEveryServer
    void aLambdaRunsOnEachTargetOfItsLineAndThroughAReload(Mode mode) throws Exception {
        start(mode);
        server.world.join("ann", 2);
        server.world.join("bob", 3);
        playBuilt(
                AnimationDefinition.builder("stun")
                        .durationTicks(9)
                        .keyframe(5, "", "nearby_players radius=5")
                        .run(call -> {
                            SimulatedEntity target = (SimulatedEntity)
                                    Objects.requireNonNull(call.target().entity());
                            heard.add(server.now() + " " + target.name + " "
                                    + boss.equals(call.caster().entity()));
                        }),
                1);
        reload(server.console);
        server.tick(9);
        expect(heard, "5 ann true", "5 bob true");
    }

    @OnEveryServer
    void aLambdaRunsForAStateThatPlaysItsDefinition(Mode mode) throws Exception {
        start(mode);
        noting("fired").register(client);
        String controller = "main: {states: {idle: {animation: cast}}}";
        valueOf(CuelineApi.loadFiles(client, Files.writeString(folder.resolve("caster.yml"), controller)));
        valueOf(on(boss).attach("caster", "example_golem"));
        server.tick(4);
        expect(heard, "fired");
    }

    @OnEveryServer
    void aCancelInAListenerWithholdsTheLambdaAndAThrowIsLogged(Mode mode) throws Exception {
        start(mode);
        atKeyframe((entity, label) -> {
            if (label.equals("second")) {
                on(entity).stop(null);
            }
        });
        playBuilt(
                AnimationDefinition.builder("cast")
                        .durationTicks(4)
                        .keyframe(0, "first")
                        .run(call -> {
                            throw new IllegalStateException("broken lambda");
                        })
                        .run(call -> heard.add("first"))
                        .keyframe(1, "second")
                        .run(call -> heard.add("second")),
                5);
        expect(heard, "first");
        expectWarnings("broken lambda");
    }

    @Test
    void aRunningPlaybackKeepsItsLambdasUpToTheLimit() throws Exception {
        start(Mode.PAPER);
        playBuilt(noting("kept"), 1);
        for (int count = 0; count < 1023; count++) {
            noting("other").register(client).close();
        }
        server.tick(5);
        playBuilt(noting("let go"), 1);
        for (int count = 0; count < 1025; count++) {
            noting("other").register(client);
        }
        server.tick(5);
        expect(heard, "kept");
        expectWarnings("no stage is named");
    }

    @Test
    @SuppressWarnings("NullAway") // Plugins do pass null.
    void aBadDefinitionIsRefusedAndNothingThrows() throws Exception {
        start(Mode.PAPER);
        assertEquals(
                "animation.definition_invalid",
                AnimationDefinition.builder(null).register(client).reasonKey());
        assertEquals("animation.owner_required", noting("").register(null).reasonKey());
        for (AnimationBuilder builder : List.of(
                AnimationDefinition.builder("cast").durationTicks(1).molang("1"),
                noting("").run(null),
                noting("").repeatEvery(0))) {
            assertEquals("animation.input_invalid", builder.register(client).reasonKey());
        }
        expectWarnings("must follow a keyframe", "lambda is null", "every");
        assertFalse(CuelineApi.animationIds().contains("cast"));
    }

    @OnEveryServer
    void whatIsDefinedCanBeListedAndMeasured(Mode mode) throws Exception {
        start(mode);
        AnimationDefinition.builder("blink").durationTicks(2.5).register(client);
        expect(CuelineApi.animationIds(), "blink", "example_slam", "hum", "slam");
        expect(CuelineApi.modelNames(), "example_golem");
        assertTrue(CuelineApi.controllerIds().contains("mob"));
        assertEquals(OptionalDouble.of(2.5), CuelineApi.durationTicks(client, "blink"));
        assertEquals(OptionalDouble.of(60), CuelineApi.durationTicks(client, "example_golem/die"));
        assertEquals(OptionalDouble.empty(), CuelineApi.durationTicks(client, "nothing"));
        assertEquals(OptionalDouble.empty(), CuelineApi.durationTicks(client, null));
        server.disable(cueline);
        expect(CuelineApi.animationIds());
        assertEquals(OptionalDouble.empty(), CuelineApi.durationTicks(client, "blink"));
        assertEquals("cueline.unavailable", noting("").register(client).reasonKey());
    }
}
