package dev.cueline.demo;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.io.ByteArrayOutputStream;
import java.io.PrintStream;
import java.nio.charset.StandardCharsets;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Test;

final class DemoTest {
    private static final Path EXAMPLES = Path.of(System.getProperty("cueline.examples"));
    private static final Path MODEL = EXAMPLES.resolve("boss-fight/animations/colossus.bbmodel");

    private final ByteArrayOutputStream out = new ByteArrayOutputStream();
    private final ByteArrayOutputStream err = new ByteArrayOutputStream();

    private boolean run(boolean isModel, Path... paths) {
        return Demo.run(
                List.of(paths),
                isModel,
                new PrintStream(out, true, StandardCharsets.UTF_8),
                new PrintStream(err, true, StandardCharsets.UTF_8));
    }

    private void expectAmongOthers(String... expected) {
        List<String> lines = out.toString(StandardCharsets.UTF_8)
                .replaceAll(" +", " ")
                .lines()
                .toList();
        assertTrue(lines.containsAll(List.of(expected)), String.join("\n", lines));
        assertEquals("", err.toString(StandardCharsets.UTF_8));
    }

    @Test
    void theFightKeepsTheModelsTimingOnEachOwnerThread() {
        assertTrue(run(false, MODEL, EXAMPLES.resolve("demo")));
        expectAmongOthers(
                "tick 17 region-1 colossus onKeyframe slam impact",
                "tick 17 region-1 colossus runAction hitbox bone=hammer | damage amount=8",
                "tick 35 region-1 colossus onStop slam FINISHED",
                "tick 50 region-1 colossus onStop slam PREEMPTED",
                "tick 37 region-2 hound onState chase -> bite",
                "tick 100 region-1 colossus onStop collapse ENTITY_REMOVED");
    }

    @Test
    void aModelPlaysEachOfItsClips() {
        assertTrue(run(true, MODEL));
        expectAmongOthers(
                "tick 16 region-1 colossus onKeyframe colossus/collapse crash",
                "tick 144 region-1 colossus onStop colossus/stagger FINISHED");
    }

    @Test
    void aMissingFileIsNamed() {
        assertFalse(run(true, EXAMPLES.resolve("absent.bbmodel")));
        assertTrue(err.toString(StandardCharsets.UTF_8).contains("absent.bbmodel"));
    }
}
