package dev.cueline.host.actions;

import static org.junit.jupiter.api.Assertions.assertEquals;

import dev.cueline.host.support.ServiceTest;
import dev.cueline.host.tracking.PlaybackContext;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/** A placeholder's value stays text, wherever it is filled in. */
class PlaceholdersTest extends ServiceTest {
    private void fireWith(String value, String line) {
        service.commands().allow(Set.of("say"), "the list");
        fire(line, new PlaybackContext(service.owner(), null, List.of(), null, "two", Map.of("x", value), null));
    }

    @Test
    void knownPlaceholdersAreFilledOnceAndOthersStay() {
        world.join("ann", 1);
        fireWith(
                "%phase%", "nearby_players | send_message text='%caster% %caster_x% %target% %phase% %var.x% %other%'");
        expect(world.changes, "ann: message mob 0.00 ann two %phase% %other%");
    }

    @Test
    void onlyTheAuthorColoursAMessage() {
        fireWith("&a§b", "send_message text='&c%var.x%'");
        expect(world.changes, "mob: message §c&ab");
    }

    @Test
    void aCommandTakesOnePlainWord() {
        fireWith("hello", "run_command_as_console command='say %var.x%'");
        expect(world.changes, "mob: command say hello");
    }

    @ParameterizedTest
    @ValueSource(strings = {"two words", "@a", "run"})
    void aCommandTakesNothingElse(String value) {
        fireWith(value, "run_command_as_console command='say %var.x%'");
        expect(world.changes);
        expectWarning("must be one word");
    }

    @Test
    void aValueCannotNameACommand() {
        fireWith("say", "run_command_as_console command='%var.x% hi'");
        expect(world.changes);
        expectWarning("cannot name a command");
    }

    @ParameterizedTest
    @CsvSource({"4, 1", "2, 0", "1 + 9, 0"})
    void aConditionReadsAValueAndNeverCode(String value, int heals) {
        fireWith(value, "where %var.x% > 3 | heal amount=1");
        assertEquals(heals, world.changes.size());
    }

    @Test
    void aFilledNumberIsBroughtWithinItsRange() {
        fireWith("9", "play_sound sound=bell pitch=%var.x%");
        expect(world.changes, "mob: sound bell master 1.0 2.0");
    }

    @Test
    void aValueThatDoesNotSuitItsArgumentIsAWarning() {
        fireWith("much", "heal amount=%var.x%");
        expect(world.changes);
        expectWarning("column");
    }
}
