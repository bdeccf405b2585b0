package dev.cueline;

import static org.junit.jupiter.api.Assertions.assertArrayEquals;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import dev.cueline.CuelineException.Code;
import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** An actor's bytes, and what a reload keeps. */
final class SavingTest extends EngineFixture {
    private static final String BRAIN = """
            main:
              states:
                summon: {animation: summon, when: "v.phase < 2", exclusive: true}
                smash: {animation: slam, when: "v.phase == 2"}
                idle: {animation: idle}
            """;

    /** Leaves the boss in phase 2, six ticks before its blow. */
    private void stepToMidSwing() {
        load("ogre.yml", """
                models:
                  ogre: {idle: {duration: 40, loop: loop}}
                animations:
                  summon: {duration: 4, keyframes: [{tick: 0, label: minions, molang: "v.phase = 2;"}]}
                """);
        load("brain.yml", BRAIN);
        owner.attach(boss, "brain", "ogre");
        step(11);
        expectAmongOthers("0 boss keyframe minions", "4 boss play slam");
    }

    private Actor replaceBoss() {
        batch.remove(boss);
        batch.clear();
        trace.take();
        Actor heir = engine.spawn("heir");
        batch.add(heir);
        return heir;
    }

    private List<String> keyframes() {
        return trace.take().stream().filter(line -> line.contains("keyframe")).toList();
    }

    @Test
    void aBossComesBackInItsPhaseAndLandsItsBlowOnce() {
        stepToMidSwing();
        byte[] bytes = boss.save();
        Actor heir = replaceBoss();
        assertEquals(List.of(), owner.restore(heir, bytes).diagnostics());
        assertEquals(Optional.of("brain"), heir.summary().controller());
        assertEquals(Optional.of("ogre"), heir.summary().model());
        step(1);
        expectAmongOthers("11 heir state main null>smash", "11 heir play slam");
        step(20);
        assertEquals(List.of("16 heir keyframe impact"), keyframes());
    }

    @Test
    void playbacksAndQueuesGoBackToTheOwnerOfTheSameName() {
        Owner guest = engine.createOwner("guest");
        guest.play(boss, "slam");
        guest.queue(boss, "jab");
        step(5);
        byte[] bytes = boss.save();
        Actor heir = replaceBoss();
        guest.close();
        Owner returned = engine.createOwner("guest");
        owner.restore(heir, bytes);
        step(8);
        expect("5 heir play slam", "5 heir queued jab", "12 heir keyframe impact");
        assertEquals(0, owner.stopAll(heir));
        assertEquals(2, returned.stopAll(heir));
    }

    @Test
    void anAnimationThatIsGoneIsLeftOutWithAWarning() {
        Registration wave =
                owner.register(Definition.builder("wave").durationTicks(9).build());
        owner.play(boss, "wave");
        step(2);
        byte[] bytes = boss.save();
        Actor heir = replaceBoss();
        wave.close();
        Report report = owner.restore(heir, bytes);
        assertEquals(1, report.diagnostics().size());
        assertTrue(!report.hasErrors() && report.toString().contains("wave"), report.toString());
        assertEquals(List.of(), heir.playing());
    }

    @Test
    void damagedOrNewerBytesChangeNothing() {
        stepToMidSwing();
        byte[] good = boss.save();
        byte[] flipped = good.clone();
        flipped[good.length / 2] ^= 1;
        byte[] newer = good.clone();
        newer[0]++;
        for (byte[] bad : List.of(flipped, newer, Arrays.copyOf(good, good.length - 1), new byte[0])) {
            refused(Code.INVALID, () -> owner.restore(boss, bad));
        }
        assertArrayEquals(good, boss.save());
        step(6);
        expect("16 boss keyframe impact");
    }

    @ParameterizedTest
    @ValueSource(booleans = {false, true})
    void aReloadResetsAControllerUnlessItsStateIsToBeKept(boolean keepsState) {
        stepToMidSwing();
        boss.setKeepsStateOnReload(keepsState);
        load("brain.yml", BRAIN.replace("== 2", ">= 2"));
        step(6);
        assertEquals(List.of(keepsState ? "16 boss keyframe impact" : "11 boss keyframe minions"), keyframes());
    }
}
