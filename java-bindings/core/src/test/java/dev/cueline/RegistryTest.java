package dev.cueline;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertThrows;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.OptionalInt;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

final class RegistryTest extends EngineFixture {
    @Test
    void closingAStaleRegistrationLeavesItsReplacement() {
        Registration first =
                owner.register(Definition.builder("bow").durationTicks(1).build());
        Registration second =
                owner.register(Definition.builder("bow").durationTicks(2).build());
        assertFalse(first.isActive());
        first.close();
        assertTrue(second.isActive());
        assertEquals(2, owner.animation("bow").durationTicks());
        second.close();
        assertEquals(List.of("jab", "slam"), engine.animationIds());
    }

    @Test
    void closingAStaleSubscriptionLeavesItsReplacement() {
        traced.close();
        Subscription again = owner.addListener(trace);
        traced.close();
        assertTrue(again.isActive() && !traced.isActive());
        owner.play(boss, "slam");
        step(1);
        expect("0 boss play slam");
    }

    @Test
    void stringsCrossUnchanged() {
        String label = "重击 \0 \uD83D\uDC09 é".repeat(500);
        owner.register(Definition.builder("龙\uD83D\uDC09")
                .durationTicks(1)
                .keyframe(0, label)
                .build());
        owner.play(boss, "龙\uD83D\uDC09");
        step(1);
        expect("0 boss play 龙\uD83D\uDC09", "0 boss keyframe " + label);
    }

    @Test
    void anAnimationReadsBackWithItsWarnings() {
        Definition roar = Definition.builder("roar")
                .clip("Roar")
                .durationTicks(9)
                .loopMode(LoopMode.HOLD)
                .priority(Priority.REACTIVE)
                .conflictPolicy(ConflictPolicy.REJECT)
                .keyframe(20, "late", "heal |")
                .build();
        assertEquals(
                List.of("keyframe-past-end", "bad-action"),
                owner.register(roar).report().diagnostics().stream()
                        .map(Diagnostic::code)
                        .toList());
        Animation read = owner.animation("roar");
        Keyframe late = read.keyframes().get(0);
        assertEquals(
                List.of(
                        "Roar",
                        LoopMode.HOLD,
                        Priority.REACTIVE,
                        ConflictPolicy.REJECT,
                        9.0,
                        "heal |",
                        Optional.empty()),
                List.of(
                        read.clip(),
                        read.loopMode(),
                        read.priority(),
                        read.conflictPolicy(),
                        late.tick(),
                        late.actionText(),
                        late.action()));
    }

    @Test
    void filesLoadKeepTheirLastGoodVersionAndUnload(@TempDir Path folder) throws IOException {
        Path file = Files.writeString(folder.resolve("golem.yml"), "models:\n  golem:\n    idle: {duration: 40}\n");
        assertEquals(List.of(), owner.load(file).diagnostics());
        Files.writeString(file, "models:\n  golem:\n    idle: {duration: soon}\n");
        Diagnostic fault = owner.load(file).diagnostics().get(0);
        assertEquals(
                List.of(Diagnostic.Severity.ERROR, Optional.of(file.toString()), OptionalInt.of(3), OptionalInt.of(22)),
                List.of(fault.severity(), fault.file(), fault.line(), fault.column()));
        assertTrue(fault.toString().contains(fault.message()));
        assertEquals(List.of("golem"), engine.modelNames());
        assertEquals(List.of("idle"), owner.clipNames("golem"));
        owner.unload(file);
        assertEquals(List.of(), engine.modelNames());
    }

    @Test
    void aNewerBuiltinLeavesItsNameToAPlugin() {
        Stage own = ActionLine.parse("self | cone size=3").stages().get(1);
        assertEquals(Stage.Kind.CUSTOM, own.kind());
        assertEquals(Optional.of("3"), own.argument("size"));
        assertEquals(8, assertThrows(ActionException.class, own::asBuiltin).column());

        Stage written = ActionLine.parse("cone radius=%r% angle=90").stages().get(0);
        Stage builtin = written.asBuiltin().orElseThrow();
        assertEquals(Stage.Kind.SOURCE, builtin.kind());
        assertEquals(Optional.of("0"), builtin.argument("limit"));
        assertEquals("1000", written.resolveArgument("radius", "1000"));
        assertEquals("64", builtin.resolveArgument("radius", "1000"));
        assertEquals(Optional.empty(), builtin.asBuiltin());
    }

    @Test
    void actionLinesParseAndResolve() {
        List<Stage> stages = ActionLine.parse("self | chance 25% | ignite duration=%var.burn% | shake hard")
                .stages();
        assertEquals(
                List.of(Stage.Kind.values()), stages.stream().map(Stage::kind).toList());
        assertEquals(Optional.of("0.25"), stages.get(1).argument("chance"));
        assertEquals(8, stages.get(1).column());
        assertEquals("hard", stages.get(3).arguments().get(0).value());
        assertEquals("30", stages.get(2).resolveArgument("duration", "1.5s"));
        assertThrows(ActionException.class, () -> stages.get(2).resolveArgument("duration", "1 | kill"));
        assertEquals(
                6,
                assertThrows(ActionException.class, () -> ActionLine.parse("self |"))
                        .column());
    }
}
