package dev.cueline.host.sensing;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertTrue;

import dev.cueline.Value;
import dev.cueline.host.support.ServiceTest;
import dev.cueline.host.world.Sense;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Set;
import java.util.TreeSet;
import java.util.regex.Pattern;
import org.junit.jupiter.api.Test;

/** What hits and swings tell a controller, and that the engine knows every sense. */
class CombatFactsTest extends ServiceTest {
    private void attachOneThatReads(String molang) throws IOException {
        load(
                "wary.yml",
                "body: {states: {hurt: {animation: walk, when: \"" + molang + "\"}, idle: {animation: idle}}}");
        attach("wary", "troll");
        tick(1);
    }

    /** The variable in sixths, over the ticks from a swing on. */
    private List<Integer> swing(int ticks) {
        entities.pulse(mob.key(), Sense.SWING_MAIN_HAND);
        List<Integer> sixths = new ArrayList<>();
        for (int done = 0; done < ticks; done++) {
            tick(1);
            sixths.add(
                    Math.round(6 * tracked(mob).actor().variable("attack_time").number()));
        }
        return sixths;
    }

    @Test
    void attackTimeRisesThroughEachSwing() throws IOException {
        loadStatelessEntity("variable.attack_time > 0.0");
        attach("demo:walker", null);
        tick(1);
        assertEquals(List.of(1, 2, 3, 4, 5, 0, 0), swing(7));
        assertEquals(2, events.size(), events::toString);
        assertEquals(List.of(1, 2, 3, 4), swing(4));
        assertEquals(List.of(1, 2), swing(2));
    }

    @Test
    void attackTimeYieldsToAPluginUntilItIsUnset() throws IOException {
        attachOneThatReads("v.attack_time > 0");
        entities.change(mob, tracked -> tracked.setVariable("attack_time", Value.of(2f)));
        assertEquals(List.of(12, 12), swing(2));
        entities.change(mob, tracked -> tracked.setVariable("attack_time", Value.UNSET));
        assertEquals(List.of(1, 2), swing(2));
    }

    @Test
    void attackTimeIsLeftToAPackThatAssignsIt() throws IOException {
        loadStatelessEntity("v.attack_time = 0; return v.attack_time;");
        attach("demo:walker", null);
        tick(1);
        assertEquals(List.of(), tracked(mob).actor().summary().factsRead());
    }

    @Test
    void anEntityThatDoesNotReadAttackTimeHasNone() throws IOException {
        attachOneThatReads("q.swing_main_hand");
        swing(1);
        assertEquals(Value.UNSET, tracked(mob).actor().variable("attack_time"));
    }

    @Test
    void hurtAmountArrivesWithItsPulseAndLasts() throws IOException {
        attachOneThatReads("q.hurt && q.hurt_amount >= 8");
        for (double amount : List.of(7.0, 8.0)) {
            events.clear();
            tracked(mob).noteHit(amount, null);
            entities.pulse(mob.key(), Sense.HURT);
            tick(1);
            assertEquals(amount == 8, events.contains("play walk"), events::toString);
        }
        tick(3);
        assertEquals(Value.of(8f), tracked(mob).actor().evaluate("q.hurt_amount"));
    }

    @Test
    void theEngineWarnsOfNoSense() throws IOException {
        for (Sense sense : Sense.values()) {
            assertFalse(warnsOf(sense.name().toLowerCase(Locale.ROOT)), sense::name);
        }
        assertTrue(warnsOf("is_saddled"));
    }

    @Test
    void theEngineCountsOnNoOtherSense() throws IOException {
        String source = Files.readString(Path.of("../../src/molang/values/queries.rs"));
        int start = source.indexOf("const SUPPLIED_QUERIES");
        Set<String> unsensed = new TreeSet<>();
        Pattern.compile("\"(\\w+)\"")
                .matcher(source.substring(start, source.indexOf("];", start)))
                .results()
                .forEach(name -> unsensed.add(name.group(1)));
        for (Sense sense : Sense.values()) {
            unsensed.remove(sense.name().toLowerCase(Locale.ROOT));
        }
        assertEquals(
                Set.of(
                        "all_animations_finished",
                        "anim_time",
                        "any_animation_finished",
                        "delta_time",
                        "life_time",
                        "state_time"),
                unsensed);
    }

    private boolean warnsOf(String query) throws IOException {
        String controller =
                "body: {states: {hurt: {animation: walk, when: q.%s}, idle: {animation: idle}}}".formatted(query);
        return service.load(service.owner(), Files.writeString(folder.resolve("all.yml"), controller))
                .toString()
                .contains("warning[");
    }
}
