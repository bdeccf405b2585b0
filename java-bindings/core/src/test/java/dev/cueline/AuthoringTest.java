package dev.cueline;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Test;

class AuthoringTest extends EngineFixture {
    private static final Path FOLDER = Path.of("recordings");

    @Test
    void anExplanationComesAsTextAndAsJson() {
        load("doors.yml", "main: {states: {open: {animation: open, when: v.key == '金'}}}");
        owner.attach(boss, "doors");
        boss.setVariable("key", Value.of("金"));

        Explanation explanation = boss.explain();
        assertTrue(explanation.text().contains("layer main: (none) -> open"), explanation.text());
        assertTrue(explanation.json().contains("\"inputs\":{\"v.key\":\"金\"}"), explanation.json());
    }

    @Test
    void aRecordingCancelsWhatPlayedAndHoldsLaterCalls() {
        owner.play(boss, "slam");
        step(5);
        expect("0 boss play slam");
        boss.startRecording(100);
        step(1);
        expect("5 boss stop slam CANCELLED");
        owner.play(boss, "slam");
        step(12);

        Recording recording = boss.finishRecording(FOLDER);
        assertEquals(13, recording.ticks());
        assertFalse(recording.isCutShort());
        assertTrue(recording.scenario().contains("{at: 1, define: {slam: {duration: 30"), recording.scenario());
        refused(CuelineException.Code.NOT_FOUND, () -> boss.finishRecording(FOLDER));
    }

    @Test
    void aRecordingSaysThatItWasCutShort() {
        refused(CuelineException.Code.INVALID, () -> boss.startRecording(-1));
        boss.startRecording(2);
        step(3);

        Recording recording = boss.finishRecording(FOLDER);
        assertTrue(recording.isCutShort());
        assertEquals(
                List.of("the recording was cut short after 2 ticks, because it reached its limit of 2 ticks"),
                recording.warnings());
    }
}
